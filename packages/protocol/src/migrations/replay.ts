import { isJson, type Json, part } from './migration';

/** Records by `keyOf`. */
export type State = Map<string, Json>;

export function addressOf(change: Json): Json {
  return part(change, 'put' in change ? 'put' : 'edit' in change ? 'edit' : 'remove');
}

export function keyOf({ kind, id }: Json): string {
  return `${kind} ${id}`;
}

export function edited(was: Json, fields: Json): Json {
  const merged = Object.entries(fields).map(([name, value]) => {
    const old = was[name];
    return [name, isJson(value) && isJson(old) ? edited(old, value) : value];
  });
  return { ...was, ...Object.fromEntries(merged) };
}

export function replay(state: State, changes: readonly Json[]): State {
  for (const change of changes) {
    const key = keyOf(addressOf(change));
    if ('remove' in change) state.delete(key);
    else state.set(key, 'put' in change ? part(change, 'put') : edited(state.get(key) ?? {}, part(change, 'fields')));
  }
  return state;
}
