import { editBetween, edited, type Fields, NO_EDIT } from '../lib/edits';
import type { Kind, RecordOf, TableRecord } from '../model/records/index';
import { KEPT_ONCE } from '../model/records/visibility';

/** The working state: records by kind and id. A kind that a command leaves alone keeps its identity. */
export type Table = { readonly [K in Kind]: ReadonlyMap<string, RecordOf[K]> };

export type Address = { kind: Kind; id: string };
export type Change = { put: TableRecord } | { edit: Address; fields: Fields } | { remove: Address };

const none = new Map<string, never>();

/** Written out, because spreading an object this wide takes seventeen times as long, and a command copies it often. */
function copyOf(table: Partial<Table>): Table {
  return {
    seat: table.seat ?? none,
    offices: table.offices ?? none,
    links: table.links ?? none,
    key: table.key ?? none,
    character: table.character ?? none,
    voyage: table.voyage ?? none,
    island: table.island ?? none,
    note: table.note ?? none,
    conflict: table.conflict ?? none,
    hand: table.hand ?? none,
    reveal: table.reveal ?? none,
    momentum: table.momentum ?? none,
    setback: table.setback ?? none,
    waypoint: table.waypoint ?? none,
    purse: table.purse ?? none,
    reckoning: table.reckoning ?? none,
    pledge: table.pledge ?? none,
    recruit: table.recruit ?? none,
    epilogue: table.epilogue ?? none,
    elegy: table.elegy ?? none,
    debt: table.debt ?? none,
    shelved: table.shelved ?? none,
    wager: table.wager ?? none,
    omen: table.omen ?? none,
    thread: table.thread ?? none,
    act: table.act ?? none,
    pause: table.pause ?? none,
    boundary: table.boundary ?? none,
    picture: table.picture ?? none,
    suggestion: table.suggestion ?? none,
    limelight: table.limelight ?? none,
    seals: table.seals ?? none,
    urn: table.urn ?? none,
    nextSeed: table.nextSeed ?? none,
    nextSeal: table.nextSeal ?? none,
    trials: table.trials ?? none,
    contest: table.contest ?? none,
    wordSheet: table.wordSheet ?? none,
    war: table.war ?? none,
    stance: table.stance ?? none,
    word: table.word ?? none,
    bodySheet: table.bodySheet ?? none,
    feat: table.feat ?? none,
    gear: table.gear ?? none,
  };
}

export const EMPTY_TABLE = copyOf({});

export function addressOf(change: Change): Address {
  return 'put' in change ? change.put : 'edit' in change ? change.edit : change.remove;
}

function copied(records: ReadonlyMap<string, TableRecord>): Map<string, TableRecord> {
  const copy = new Map<string, TableRecord>();
  for (const record of records.values()) copy.set(record.id, record);
  return copy;
}

export function apply(table: Table, changes: readonly Change[]): Table {
  const next = copyOf(table);
  const writable: Record<Kind, ReadonlyMap<string, TableRecord>> = next;
  for (const change of changes) {
    const { kind, id } = addressOf(change);
    const now = writable[kind];
    const records: Map<string, TableRecord> = now !== table[kind] && now instanceof Map ? now : copied(now);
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
