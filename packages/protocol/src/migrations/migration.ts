// A migration reads and writes plain JSON, and imports no type or function of the game, which will have moved on.

export type Json = { readonly [name: string]: unknown };

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object under `name`, or an empty one. */
export function part(json: Json, name: string): Json {
  const value = json[name];
  return isJson(value) ? value : {};
}

/** Brings one table from an older format to the current one. Each step is done whole before the next. */
export type Migration = {
  /** First it is shown every entry, oldest first. `row` is the number of the row that holds it, in a database. */
  survey(entry: Json, row?: number): void;
  /** Then it is given the table's records as they stand, and gives back what turns each entry, in the same order. */
  entries(records: readonly Json[]): (entry: Json) => Json;
  /** Last, in a database, it turns the changes of all the rows. The first is row 1. */
  rows(rows: readonly Json[][]): Json[][];
};
