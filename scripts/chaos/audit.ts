import { isDeepStrictEqual } from 'node:util';
import {
  apply,
  type Change,
  EMPTY_TABLE,
  type Entry,
  recordsOf,
  STRANDS,
  strandOf,
  type TableRecord,
} from '@wine-dark-sea/rules/core';
import { nextAlarmOf, withoutErased } from '@wine-dark-sea/rules/features';
import { unsignedId } from '../../apps/server/src/env/system-env';
import type { Crew } from './crew';

/** Reads the database directly, and not through the server's store. The query's one `?` is the table. */
export type Select = <Shape>(text: string, table: string) => Promise<Shape[]>;

export type Findings = {
  lost: number;
  doubled: number;
  unacknowledged: number;
  wrongViews: number;
  views: number;
  reveals: number;
  deadlines: number;
  deadlinesLost: number;
  deadlinesDoubled: number;
};

/** Written out again here, so that a mistake in the server's own filter cannot vouch for itself. */
function maySee(holder: string | undefined, record: TableRecord | Entry): boolean {
  if (['key', 'urn', 'nextSeed'].includes(record.kind)) return false;
  if (record.kind === 'remark' && record.whisper) return record.whisper.holders.includes(holder ?? '');
  if (['links', 'boundary', 'remark', 'aside'].includes(record.kind)) return holder !== undefined;
  return record.kind === 'seat' || !('holder' in record) || record.holder === holder;
}

function sorted(records: TableRecord[]): TableRecord[] {
  return records.sort((a, b) => (a.kind + a.id < b.kind + b.id ? -1 : 1));
}

type StoredRow = { command: string; changes: string; at: number };

/** Each lapse must have had a clock of its own that was due, and whatever is still to come must have its job. */
async function auditDeadlines(select: Select, crew: Crew, rows: StoredRow[], entries: Entry[]) {
  const due = new Set<string>();
  let table = EMPTY_TABLE;
  for (const { command, changes, at } of rows) {
    for (const clock of command.startsWith('alarm:') ? table.clock.values() : [])
      if (clock.reminded && clock.due !== null && clock.due <= Number(at)) due.add(clock.clock);
    table = apply(table, JSON.parse(changes));
  }
  const jobs = await select("SELECT 1 FROM jobs WHERE table_id = ? AND id = 'alarm'", crew.id);
  const deadlines = entries.filter(
    (entry) => entry.kind === 'notice' && entry.text.includes('time has run out'),
  ).length;
  return {
    deadlines,
    deadlinesLost: Number(crew.stalled || (nextAlarmOf(table) !== null && jobs.length === 0)),
    deadlinesDoubled: Math.max(0, deadlines - due.size),
  };
}

/** Compares what one table's clients were told with the table's rows, replayed from the first. */
export async function audit(select: Select, crew: Crew): Promise<Findings> {
  const rows = await select<StoredRow>(
    'SELECT command, changes, at FROM rows WHERE table_id = ? ORDER BY seq',
    crew.id,
  );
  const entries = (
    await select<{ entry: string }>('SELECT entry FROM entries WHERE table_id = ? ORDER BY seq, part', crew.id)
  ).map(({ entry }): Entry => JSON.parse(entry));
  const table = apply(
    EMPTY_TABLE,
    rows.flatMap(({ changes }): Change[] => JSON.parse(changes)),
  );
  const sent = new Map([...crew.acknowledged].map((id) => [unsignedId(id), id]));
  // The server's own ids, for founding and joining, have a colon.
  const commands = rows.map(({ command }) => sent.get(command) ?? command).filter((command) => !command.includes(':'));
  const tellings = crew.passages.map(
    (text) => entries.filter((entry) => entry.kind === 'passage' && entry.text === text).length,
  );

  let wrongViews = 0;
  for (const client of crew.clients) {
    const allowed = (fact: TableRecord | Entry) => maySee(table.seat.get(client.seat)?.holder, fact);
    const strands = STRANDS.map((strand) => entries.filter((entry) => strandOf(entry) === strand && allowed(entry)));
    const held = [await client.chronicle('story'), await client.chronicle('chat')];
    const seen = [sorted(recordsOf(client.table)), ...held.map((entries) => withoutErased(entries, client.table))];
    if (!isDeepStrictEqual(seen, [sorted(recordsOf(table).filter(allowed)), ...strands])) wrongViews++;
  }
  const stored = new Set(commands);
  const erased = entries.filter((entry) => entry.kind === 'passage' && entry.erased).length;
  const untold = Math.max(0, tellings.filter((times) => times === 0).length - erased);
  return {
    lost: [...crew.acknowledged].filter((id) => !stored.has(id)).length + untold,
    doubled:
      commands.length -
      stored.size +
      tellings.filter((times) => times > 1).length +
      table.seat.size -
      (crew.clients.length - 1),
    unacknowledged: commands.filter((id) => !crew.acknowledged.has(id)).length,
    wrongViews,
    ...(await auditDeadlines(select, crew, rows, entries)),
    views: crew.clients.length,
    reveals: entries.filter(({ kind }) => kind === 'roll').length,
  };
}
