/** Some of an object's fields. Where both it and the field that it replaces are objects, a field is itself an edit. */
export type Fields = { readonly [name: string]: unknown };

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whatever the edit does not reach keeps its identity. */
export function edited<T extends Fields>(was: T, fields: Fields): T {
  const now = { ...was };
  const writable: Record<string, unknown> = now;
  for (const name in fields) {
    const [old, value] = [was[name], fields[name]];
    writable[name] = isObject(value) && isObject(old) ? edited(old, value) : value;
  }
  return now;
}

export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameData(item, b[at]));
  return isObject(a) && isObject(b) && editBetween(a, b) === NO_EDIT;
}

export const NO_EDIT: Fields = {};

/** The edit that makes `was` into `now`. Null if a field has gone, since an edit cannot say so. */
export function editBetween(was: Fields, now: Fields): Fields | null {
  let edit: Record<string, unknown> | undefined;
  for (const name in was) if (now[name] === undefined && was[name] !== undefined) return null;
  for (const name in now) {
    const old = was[name];
    const value = now[name];
    if (old === value) continue;
    const nested = isObject(old) && isObject(value) ? editBetween(old, value) : undefined;
    if (nested === null) return null;
    if (nested === NO_EDIT || (!nested && sameData(old, value))) continue;
    edit ??= {};
    edit[name] = nested ?? value;
  }
  return edit ?? NO_EDIT;
}
