import {
  complaint,
  type Entry,
  entry,
  id,
  type Limits,
  type Message,
  msg,
  parse,
  reasonOf,
  series,
  type TableRecord,
  tableRecord,
} from '@wine-dark-sea/rules/core';
import { belongsInFile, MAX_RECORDS, readerOf, type Saved, validateSave } from '@wine-dark-sea/rules/game';
import * as z from 'zod/mini';
import { FORMAT } from '../format';
import { migrationFrom } from '../migrations';
import { isJson, type Json } from '../migrations/migration';
import { BadFile, damaged, FileTooLarge, FOREIGN, GAME } from './faults';
import { partsOf } from './parts';
import type { PackedPicture } from './write';

/** A file's bytes, from its start each time. */
export type Source = () => AsyncIterable<Uint8Array>;

/** `partCharacters` bounds one record, entry or picture, and `bytes` what they would all take to store. */
export type FileLimits = Limits & { partCharacters: number; bytes: number };

/** For a reader that only looks, and leaves the host's limits to the server. */
export const ANY_FILE: FileLimits = {
  seats: Infinity,
  figures: Infinity,
  text: Infinity,
  partCharacters: 32 * 1024 * 1024,
  bytes: Infinity,
};

/** A file whose records are sound. Its chronicle and its pictures are read a run at a time, and may yet be refused. */
export type SavedFile = Saved & {
  bytes: number;
  rest(): AsyncGenerator<{ entries: Entry[]; pictures: PackedPicture[] }>;
};

// Browsers and Node both have it, but this package is checked against the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const encoder = new TextEncoder();

const packedPicture = z.strictObject({
  id,
  base64: z
    .string()
    .check(
      z.refine(
        (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text),
        complaint(msg('not-base64', 'It is not base64.')),
      ),
    ),
});

/** What an entry has in every format. */
const stamped = z.looseObject({ kind: z.string(), id });

function read<S extends z.ZodMiniType>(schema: S, value: unknown, what: Message, before: number): z.output<S> {
  const parsed = parse(schema, value);
  if (parsed.refusal) throw damaged(reasonOf(parsed.refusal), series([what, `${before + 1}`]));
  return parsed.value;
}

function unplayable(cause: Message): BadFile {
  return new BadFile(msg('voyage-cannot-played', 'That voyage cannot be played on. {cause}', { cause }));
}

function checkFormat(format: unknown): void {
  if (typeof format === 'number' && format > FORMAT) {
    throw new BadFile(
      msg(
        'file-format-newer',
        'That file has format {format}, from a newer version. This server reads up to format {newest}, and needs upgrading.',
        { format, newest: FORMAT },
      ),
    );
  }
  if (format !== FORMAT && !migrationFrom(format))
    throw damaged(msg('format-not-number', 'Its “format” is not the number of any format.'));
}

/** An editor may have sorted the fields, so that the labels come after the chronicle. */
async function labelsOf(source: Source, limits: FileLimits): Promise<Json> {
  const labels: Record<string, unknown> = {};
  let items = 0;
  for await (const run of partsOf(source(), limits.partCharacters)) {
    for (const { field, value } of run) {
      if (field === 'game' || field === 'format') labels[field] = value;
      else if (field !== 'about' && field !== 'owner' && !(isJson(value) && 'id' in value)) items = Infinity;
      if (labels.game === GAME && 'format' in labels) return labels;
      // No entry takes less than this many bytes.
      if (++items > limits.bytes / 50 || items === Infinity) throw new BadFile(FOREIGN);
    }
  }
  if (labels.game !== GAME) throw new BadFile(FOREIGN);
  return labels;
}

function checkPictures(records: readonly TableRecord[], found: Set<string>): void {
  for (const { kind, id } of records) {
    if (kind === 'picture' && !found.delete(id))
      throw damaged(
        msg('picture-record-but', 'The picture “{id}” has a record, but is missing from “pictures”.', { id }),
      );
  }
  for (const id of found) throw damaged(msg('picture-no-record', 'The picture “{id}” has no record.', { id }));
}

/**
 * The one reader of saved files, for the browser and the server alike. It keeps the records, and nothing else that grows
 * with the voyage but the entries' ids. It throws a `BadFile` at the first fault.
 */
export async function readSavedFile(source: Source, limits: FileLimits): Promise<SavedFile> {
  const { format } = await labelsOf(source, limits);
  checkFormat(format);
  const migration = migrationFrom(format);
  const saved: Saved = { records: [], owner: null };
  const [entryIds, pictureIds] = [new Set<string>(), new Set<string>()];
  let bytes = 0;

  for await (const run of partsOf(source(), limits.partCharacters)) {
    for (const { field, value } of run) {
      if (field === 'owner') saved.owner = String(value).slice(0, 64);
      if (
        field === 'records' &&
        saved.records.push(read(tableRecord, value, msg('record', 'record'), saved.records.length)) > MAX_RECORDS
      )
        throw unplayable(msg('more-than-records', 'It has more than {most} records.', { most: MAX_RECORDS }));
      if (field === 'entries') {
        const found = read(migration ? stamped : entry, value, msg('entry', 'entry'), entryIds.size);
        if (entryIds.size === entryIds.add(found.id).size)
          throw unplayable(msg('entry-appears-twice', 'The entry “{id}” appears twice.', { id: found.id }));
        migration?.survey(found);
      }
      if (field === 'pictures') {
        const { id, base64 } = read(packedPicture, value, msg('picture', 'picture'), pictureIds.size);
        if (pictureIds.size === pictureIds.add(id).size)
          throw damaged(msg('picture-appears-twice', 'The picture “{id}” appears twice.', { id }));
        if (pictureIds.size > MAX_RECORDS)
          throw unplayable(msg('more-than-pictures', 'It has more than {most} pictures.', { most: MAX_RECORDS }));
        bytes += 0.75 * base64.length;
      } else bytes += encoder.encode(JSON.stringify(value)).length;
      if (bytes > limits.bytes)
        throw new FileTooLarge(msg('voyage-larger-than', 'That voyage is larger than this server lets a table be.'));
    }
  }
  if (entryIds.size === 0) throw damaged(msg('chronicle-missing', 'Its chronicle is missing.'));
  entryIds.clear();
  checkPictures(saved.records, pictureIds);
  const fault = validateSave(saved, limits);
  if (fault) throw unplayable(fault);

  async function* rest() {
    const migrate = migration?.entries(saved.records);
    const reader = readerOf(saved);
    let count = 0;
    for await (const run of partsOf(source(), limits.partCharacters)) {
      const [entries, pictures]: [Entry[], PackedPicture[]] = [[], []];
      for (const { field, value } of run) {
        if (field === 'pictures') pictures.push(read(packedPicture, value, msg('picture', 'picture'), 0));
        if (field !== 'entries') continue;
        const found = read(entry, migrate && isJson(value) ? migrate(value) : value, msg('entry', 'entry'), count++);
        if (!belongsInFile(found, reader))
          throw unplayable(msg('holds-whisper-not', 'It holds a whisper that is not its owner’s.'));
        entries.push(found);
      }
      yield { entries, pictures };
    }
  }
  return { ...saved, bytes, rest };
}
