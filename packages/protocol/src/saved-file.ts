import { entry } from '@wine-dark-sea/rules/chronicle/entries';
import { id } from '@wine-dark-sea/rules/table/fields';
import { type Parsed, parse } from '@wine-dark-sea/rules/table/parse';
import { tableRecord } from '@wine-dark-sea/rules/table/records';
import { refuse } from '@wine-dark-sea/rules/table/refusal';
import type { Saved } from '@wine-dark-sea/rules/table/saving';
import type { Limits } from '@wine-dark-sea/rules/table/scene';
import { unsoundness } from '@wine-dark-sea/rules/table/soundness';
import * as z from 'zod/mini';
import { FORMAT } from './format';

// Browsers and Node both have it, but this package is checked against the types of neither.
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const GAME = 'wine-dark-sea';

const label = z.object({ game: z.literal(GAME), format: z.unknown() });
const savedFile = z.strictObject({
  game: z.literal(GAME),
  format: z.literal(FORMAT),
  records: z.array(z.unknown()),
  entries: z.array(z.unknown()).check(z.minLength(1, 'Its chronicle is missing.')),
  pictures: z.optional(z.array(z.unknown())),
});

const packedPicture = z.strictObject({
  id,
  base64: z
    .string()
    .check(z.refine((text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text), 'It is not base64.')),
});
export type PackedPicture = z.infer<typeof packedPicture>;

export type SavedFile = Saved & { pictures: PackedPicture[] };

/** One record, entry or picture to a line, so that the file can be read and compared. */
export function writeSavedFile({ records, entries, pictures }: SavedFile): string {
  const lines = (items: readonly object[]) => items.map((item) => JSON.stringify(item)).join(',\n');
  return `{"game":"${GAME}","format":${FORMAT},\n"records":[\n${lines(records)}\n],\n"entries":[\n${lines(entries)}\n],\n"pictures":[\n${lines(pictures)}\n]}\n`;
}

/** Takes UTF-8, or the UTF-16 that some Windows editors save, and drops a byte order mark. */
function decode(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const encoding = little ? 'utf-16le' : big ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function unreadable(reason: string): Parsed<never> {
  return { value: null, refusal: refuse(reason) };
}

const FOREIGN = 'That is not a saved voyage of The Wine Dark Sea.';

function readJson(bytes: Uint8Array): Parsed<unknown> {
  const text = decode(bytes);
  if (text === null) {
    const ours = String.fromCharCode(...bytes.subarray(0, 200)).includes(GAME);
    return unreadable(ours ? 'That file is cut short, or has been saved in another encoding than UTF-8.' : FOREIGN);
  }
  if (text.trim() === '') return unreadable('That file is empty.');
  try {
    return { value: JSON.parse(text), refusal: null };
  } catch {
    if (!text.trimStart().startsWith('{')) return unreadable(`${FOREIGN} It is not JSON.`);
    const whole = /\][\s,]*\}\s*$/.test(text) && text.includes('"entries"');
    return unreadable(
      whole ? 'That file is damaged: it is not valid JSON.' : 'That file is cut short: its end is missing.',
    );
  }
}

/** Stops at the first fault, since gathering them all from a large bad file would take long. */
function readEach<S extends z.ZodMiniType>(what: string, schema: S, items: readonly unknown[]): Parsed<z.output<S>[]> {
  const value: z.output<S>[] = [];
  for (const item of items) {
    const parsed = parse(schema, item);
    if (parsed.refusal)
      return unreadable(`That file is damaged, at ${what} ${value.length + 1}. ${parsed.refusal.reason}`);
    value.push(parsed.value);
  }
  return { value, refusal: null };
}

function mismatchOf({ records, pictures }: SavedFile): string | null {
  const recorded = new Set(records.flatMap(({ kind, id }) => (kind === 'picture' ? id : [])));
  const found = new Set<string>();
  for (const { id } of pictures) {
    if (!recorded.has(id)) return `The picture “${id}” has no record.`;
    if (found.has(id)) return `The picture “${id}” appears twice.`;
    found.add(id);
  }
  const missing = [...recorded].find((id) => !found.has(id));
  return missing ? `The picture “${missing}” has a record, but is missing from “pictures”.` : null;
}

/** The one reader of saved files, for the browser and the server alike. */
export function readSavedFile(bytes: Uint8Array, limits: Limits): Parsed<SavedFile> {
  const json = readJson(bytes);
  if (json.refusal) return json;
  const labelled = parse(label, json.value);
  if (labelled.refusal) return unreadable(FOREIGN);
  const { format } = labelled.value;
  if (typeof format === 'number' && format > FORMAT) {
    return unreadable(
      `That file has format ${format}, from a newer version. This server reads up to format ${FORMAT}, and needs upgrading.`,
    );
  }

  const file = parse(savedFile, json.value);
  if (file.refusal) return unreadable(`That file is damaged. ${file.refusal.reason}`);
  const records = readEach('record', tableRecord, file.value.records);
  if (records.refusal) return records;
  const entries = readEach('entry', entry, file.value.entries);
  if (entries.refusal) return entries;
  const pictures = readEach('picture', packedPicture, file.value.pictures ?? []);
  if (pictures.refusal) return pictures;

  const saved = { records: records.value, entries: entries.value, pictures: pictures.value };
  const mismatch = mismatchOf(saved);
  if (mismatch) return unreadable(`That file is damaged. ${mismatch}`);
  const fault = unsoundness(saved, limits);
  return fault ? unreadable(`That voyage cannot be played on. ${fault}`) : { value: saved, refusal: null };
}
