import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { type FileContents, writeSavedFile } from '@wine-dark-sea/protocol/files/write';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import { png } from '@wine-dark-sea/testkit/server/images';
import { LIMITS, MB } from '../apps/server/src/lib/limits';
import type { Saved } from './long-voyage';
import { randomText } from './workload';

const FULL = LIMITS.tableMb.usual * MB;
const LONGEST = LIMITS.text.usual;

/** Files of tables that have reached the default limit, each in a different way. `played` has some conflicts in it. */
export function fullFiles(played: Saved) {
  const seat = played.records.find((record) => record.kind === 'seat');
  const island = played.records.find((record) => record.kind === 'island');
  const passage = played.entries.find((entry) => entry.kind === 'passage');
  if (!seat || !island || !passage) throw new Error('The sample has not been played.');

  function* repeating(entries: object[], bytes: number) {
    yield played.entries;
    const anew = () => entries.map((entry) => ({ ...entry, id: randomText(12) }));
    const each = Buffer.byteLength(JSON.stringify(anew()));
    for (let left = bytes; left > 0; left -= each) yield anew();
  }
  function file(entries: FileContents['entries'], records: object[] = [], pictures: FileContents['pictures'] = []) {
    return writeSavedFile({ owner: seat?.id ?? null, records: [played.records, records], entries, pictures });
  }
  function pictured(count: number, side: number) {
    const of = { type: 'handout', island: island?.id, caption: '' };
    const records = Array.from({ length: count }, (_, at) => ({
      kind: 'picture',
      id: `p${at}`,
      order: at + 1,
      of,
      by: seat?.id,
      width: side,
      height: side,
    }));
    function* pictures() {
      for (const { id } of records) yield [{ id, base64: png(side, side).toString('base64') }];
    }
    return file(repeating(played.entries, FULL - count * side * side), records, pictures());
  }

  const prose = '海'.repeat(LONGEST);
  const notes = Array.from({ length: 340 }, (_, at) => ({
    kind: 'note',
    id: `n${at}`,
    order: at + 1,
    holder: seat.holder,
    text: prose,
    from: null,
  }));
  const line = { kind: 'remark', at: 0, seat: seat.id, by: 'N', text: 'ok', as: null, thrown: null, whisper: null };
  return {
    conflicts: file(repeating(played.entries, FULL)),
    'two-letter lines': file(repeating(Array(1000).fill(line), FULL)),
    'the longest passages and notes': file(
      repeating([{ ...passage, text: prose }], FULL - 3 * LONGEST * notes.length),
      notes,
    ),
    '200 pictures': pictured(200, 700),
    'the largest pictures': pictured(48, 1440),
  };
}

const START = `{"game":"wine-dark-sea","format":${FORMAT},"records":[`;

function bomb(name: string, start: string, filling: string) {
  // Streamed, because Linux starts a child's peak memory from its parent's.
  const bytes = () =>
    buffer(Readable.from([start, ...Array(100).fill(Buffer.alloc(3 * MB, filling))]).pipe(createGzip()));
  return { name, bytes, headers: { 'Content-Encoding': 'gzip' } };
}

export const BAD_FILES = [
  bomb('300 MB of `[{},{},…`, gzipped', '[', '{},'),
  bomb('the same, as its records', START, '{},'),
  bomb('the same, inside one record', `${START}{"id":[`, '{},'),
  bomb('300 MB of `[[[…`', START, '['),
  bomb('300 MB of one string', `${START}"`, 'x'),
  bomb('300 MB of spaces', START, ' '),
  {
    name: 'a declared length of 1 GB',
    bytes: () => Buffer.from(START),
    headers: { 'Content-Length': String(1024 * MB) },
  },
];
