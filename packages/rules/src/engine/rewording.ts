import type * as z from 'zod/mini';
import { id } from '../lib';
import { hash } from '../model';

/** Gives a field's new words. With none, they are erased. */
export type Reword = (words: string, field: string) => string;

type Schema = z.core.$ZodType;

const NOT_WORDS: readonly Schema[] = [id, hash];

/** For a field that cannot be empty, or that holds only letters. */
const BLANKS = ['', '…', 'x'];

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function is<Type extends z.core.$ZodTypes['_zod']['def']['type']>(
  schema: Schema,
  type: Type,
): schema is Extract<z.core.$ZodTypes, { _zod: { def: { type: Type } } }> {
  return schema._zod.def.type === type;
}

/** The schemas that a value of `schema` may follow. An edit holds only part of a record, so it may fit several. */
function choicesOf(schema: Schema, value: unknown): Schema[] {
  if (is(schema, 'optional') || is(schema, 'nullable')) return choicesOf(schema._zod.def.innerType, value);
  if (!is(schema, 'union')) return [schema];
  const choices = schema._zod.def.options.flatMap((option) => choicesOf(option, value));
  const kind = isObject(value) ? value.kind : undefined;
  return kind === undefined ? choices : choices.filter((choice) => partOf(choice, 'kind')?._zod.values?.has(`${kind}`));
}

function partOf(schema: Schema, name: string): Schema | undefined {
  if (is(schema, 'object')) return schema._zod.def.shape[name];
  if (is(schema, 'record')) return schema._zod.def.valueType;
  if (is(schema, 'array')) return schema._zod.def.element;
  return is(schema, 'tuple') ? schema._zod.def.items[Number(name)] : undefined;
}

function walk(schemas: readonly Schema[], value: unknown, name: string, reword: Reword): unknown {
  const choices = schemas.flatMap((schema) => choicesOf(schema, value));
  if (typeof value === 'string') {
    const field = choices.find((choice) => choice._zod.def.type !== 'number');
    if (!field || !is(field, 'string') || NOT_WORDS.includes(field)) return value;
    const words = reword(value, name);
    const fits = (text: string) => !('issues' in field['~standard'].validate(text));
    return words === value ? value : ([words, ...BLANKS].find(fits) ?? value);
  }
  if (!isObject(value)) return value;
  const parts = Object.entries(value).map(([key, part]) => {
    const within = choices.flatMap((choice) => partOf(choice, key) ?? []);
    return [key, walk(within, part, key, reword)] as const;
  });
  if (parts.every(([key, part]) => part === value[key])) return value;
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

/**
 * Rewords every field of free text in `value`, which is all or part of what `schema` describes. It goes by the schema,
 * so a new field or kind is erased without being listed anywhere. What it leaves alone keeps its identity.
 */
export function reworded<T>(schema: Schema, value: T, reword: Reword): T {
  // Only strings are replaced, and each by one that its field accepts.
  return walk([schema], value, '', reword) as T;
}
