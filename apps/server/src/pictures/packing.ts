import type { PackedPicture, SavedFile } from '@wine-dark-sea/protocol/saved-file';
import type { Parsed } from '@wine-dark-sea/rules/table/parse';
import { refuse } from '@wine-dark-sea/rules/table/refusal';
import { need, type Table, tableOf } from '@wine-dark-sea/rules/table/table';
import type { ServerLimits } from '../limits';
import type { Pictures, Store } from '../store/store';
import { measure } from './raster';

/** A table's pictures, as a saved file holds them. */
export async function packPictures(store: Store, id: string, table: Table): Promise<PackedPicture[]> {
  const packed: PackedPicture[] = [];
  for (const picture of table.picture.keys()) {
    const bytes = (await store.picture(id, picture))?.bytes;
    if (!bytes) throw new Error('A picture has a record and no bytes.');
    packed.push({ id: picture, base64: bytes.toString('base64') });
  }
  return packed;
}

function faultOf(bytes: Buffer, claimed: { width: number; height: number }, limits: ServerLimits): string | null {
  if (bytes.length > limits.pictureKb * 1024)
    return `It takes ${Math.ceil(bytes.length / 1024)} kB, and this server allows ${limits.pictureKb}.`;
  const { value, refusal } = measure(bytes);
  if (refusal) return refusal.reason;
  if (value.width === claimed.width && value.height === claimed.height) return null;
  return `It is ${value.width} by ${value.height} pixels, and its record says ${claimed.width} by ${claimed.height}.`;
}

/** A saved file's pictures, each held to what an upload is held to. */
export function unpackPictures(file: SavedFile, limits: ServerLimits): Parsed<Pictures> {
  const unfit = (reason: string) => ({ value: null, refusal: refuse(reason) });
  if (file.pictures.length > limits.pictures)
    return unfit(`That file has ${file.pictures.length} pictures, and this server allows ${limits.pictures}.`);
  const table = tableOf(file.records);
  const pictures = new Map<string, Buffer | null>();
  // The chronicle still names the handouts that were removed, so their ids stay spent.
  for (const entry of file.entries) if (entry.kind === 'handout') pictures.set(entry.picture, null);
  for (const { id, base64 } of file.pictures) {
    const bytes = Buffer.from(base64, 'base64');
    const fault = faultOf(bytes, need(table, 'picture', id), limits);
    if (fault) return unfit(`The picture “${id}” in that file cannot be used. ${fault}`);
    pictures.set(id, bytes);
  }
  return { value: pictures, refusal: null };
}
