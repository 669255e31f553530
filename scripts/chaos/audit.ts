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
import { withoutErased } from '@wine-dark-sea/rules/features';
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

/** Compares what one table's clients were told with the table's rows, replayed from the first. */
export async function audit(select: Select, crew: Crew): Promise<Findings> {
  const rows = await select<{ command: string; changes: string }>(
    'SELECT command, changes FROM rows WHERE table_id = ? ORDER BY seq',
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
    views: crew.clients.length,
    reveals: entries.filter(({ kind }) => kind === 'roll').length,
  };
}
