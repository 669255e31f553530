import { editBetween, edited, type Fields, NO_EDIT } from '../lib';
import { KEPT_ONCE, type Kind, type RecordOf, type TableRecord, VISIBILITY } from '../model';

/** The working state: records by kind and id. A kind that a command leaves alone keeps its identity. */
export type Table = { readonly [K in Kind]: ReadonlyMap<string, RecordOf[K]> };

export type Address = { kind: Kind; id: string };
export type Change = { put: TableRecord } | { edit: Address; fields: Fields } | { remove: Address };

// The cast is sound, since `VISIBILITY` has every kind.
export const EMPTY_TABLE = Object.fromEntries(
  Object.keys(VISIBILITY).map((kind) => [kind, new Map()]),
) as unknown as Table;

export function addressOf(change: Change): Address {
  return 'put' in change ? change.put : 'edit' in change ? change.edit : change.remove;
}

export function apply(table: Table, changes: readonly Change[]): Table {
  const next = { ...table };
  const writable: Record<Kind, ReadonlyMap<string, TableRecord>> = next;
  for (const change of changes) {
    const { kind, id } = addressOf(change);
    const now = writable[kind];
    const records: Map<string, TableRecord> = now !== table[kind] && now instanceof Map ? now : new Map(now);
    writable[kind] = records;
    const old = records.get(id);
    if ('put' in change) records.set(id, change.put);
    else if ('remove' in change) records.delete(id);
    else if (old) records.set(id, edited(old, change.fields));
    else throw new Error(`The table has no ${kind} “${id}” to edit.`);
  }
  return next;
}

/** The same changes in fewer bytes, for storing and sending: a record that was already there gives only what is new in it. */
export function toPatches(table: Table, changes: readonly Change[]): Change[] {
  const shorter: Change[] = [];
  for (const change of changes) {
    const { kind, id } = addressOf(change);
    const old = table[kind].get(id);
    const fields = old && 'put' in change && editBetween(old, change.put);
    // An edit goes to whoever could see the record before, so one that changes hands is sent whole.
    // Whoever held it would hear nothing of that, so for them it is first removed.
    if (old?.kind === 'omen' && fields && 'holder' in fields) shorter.push({ remove: { kind, id } });
    // An edit also needs the earlier version, which some kinds do not keep.
    if (!fields || 'holder' in fields || KEPT_ONCE.includes(kind)) shorter.push(change);
    else if (fields !== NO_EDIT) shorter.push({ edit: { kind, id }, fields });
  }
  return shorter;
}

export function tableOf(records: readonly TableRecord[]): Table {
  const changes = records.map((put) => ({ put }));
  return apply(EMPTY_TABLE, changes);
}

export function recordsOf(table: Table): TableRecord[] {
  return Object.values(table).flatMap((records): TableRecord[] => [...records.values()]);
}

export function all<K extends Kind>(table: Table, kind: K): RecordOf[K][] {
  return [...table[kind].values()];
}

/** A record that must be there, because `check` has passed or another record names it. A kind's only record has the kind as its id. */
export function need<K extends Kind>(table: Table, kind: K, id: string = kind): RecordOf[K] {
  const record = table[kind].get(id);
  if (!record) throw new Error(`The table has no ${kind} “${id}”.`);
  return record;
}

export function byOrder(a: { order: number }, b: { order: number }): number {
  return a.order - b.order;
}

export function nextOrder(records: readonly { order: number }[]): number {
  return records.reduce((last, record) => Math.max(last, record.order), 0) + 1;
}
