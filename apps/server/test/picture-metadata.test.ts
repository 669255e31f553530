import { Client, openFile } from '@wine-dark-sea/testkit/server/client';
import {
  getPicture,
  heldUpright,
  JPEG,
  LATITUDE,
  OF_ODYSSEUS,
  png,
  putPicture,
  WEBP,
} from '@wine-dark-sea/testkit/server/images';
import { inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { measure, withoutMetadata } from '../src/features/pictures/raster';
import { bytesIn } from './erasure/markers';

const PLACE = Buffer.from(LATITUDE);
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const segment = (marker, data = PLACE) => Buffer.concat([Buffer.of(0xff, marker, 0, data.length + 2), data]);
const inserted = (bytes, at, ...parts) => Buffer.concat([bytes.subarray(0, at), ...parts, bytes.subarray(at)]);

function webp(flags, ...chunks) {
  const bytes = inserted(
    Buffer.concat([WEBP, ...chunks]),
    12,
    Buffer.from('VP8X'),
    hex(`0a000000 ${flags}000000 050000 030000`),
  );
  bytes.writeUInt32LE(bytes.length - 8, 4);
  return bytes;
}

test('each format loses its metadata, wherever that is, and keeps its pixels and its colours', () => {
  const profiled = inserted(JPEG, 20, segment(0xe2, Buffer.from('ICC_PROFILE\0\x01\x01')));
  const thumbnail = segment(0xe0, Buffer.concat([JPEG.subarray(6, 18), Buffer.of(1, 3), PLACE]));
  const plainPng = png(6, 4, 'sRGB');
  const pngChunks = ['eXIf', 'tEXt', 'iTXt', 'zTXt', 'tIME', 'prVt'].flatMap((name) => [
    hex('00000009'),
    Buffer.from(name),
    PLACE,
    hex('00000000'),
  ]);
  const webpChunks = ['EXIF', 'XMP '].flatMap((name) => [Buffer.from(name), hex('09000000'), PLACE, Buffer.of(0)]);
  for (const [marked, plain] of [
    [inserted(profiled, 20, ...[0xe1, 0xe2, 0xed, 0xfe].map((marker) => segment(marker))), profiled],
    [inserted(JPEG, -2, segment(0xfe)), JPEG],
    [Buffer.concat([JPEG, heldUpright(JPEG)]), JPEG],
    [Buffer.concat([JPEG.subarray(0, 2), thumbnail, JPEG.subarray(20)]), JPEG],
    [inserted(plainPng, -12, ...pngChunks), plainPng],
    [webp('0c', ...webpChunks), webp('00')],
  ])
    expect([withoutMetadata(marked), withoutMetadata(plain)]).toEqual([plain, plain]);
});

test('a photo that began with its metadata and its frame can still be measured', () => {
  const frame = JPEG.indexOf(hex('ffc0'));
  const parts = [JPEG.subarray(frame, frame + 19), JPEG.subarray(20, frame), JPEG.subarray(frame + 19)];
  const stripped = withoutMetadata(Buffer.concat([JPEG.subarray(0, 2), segment(0xfe), ...parts]));
  expect([stripped.includes(PLACE), measure(stripped).value]).toEqual([false, { width: 6, height: 4 }]);
});

test('a photo that is uploaded, or comes in a file, is stored the right way up and without its place', async () => {
  const { host, east } = await inPort();
  await putPicture(east, OF_ODYSSEUS, heldUpright(JPEG), 'photo');
  const { bytes } = await getPicture(east, 'photo');
  const file = (await east.save()).text.replace(bytes.toString('base64'), heldUpright(JPEG).toString('base64'));
  const { body, key } = await openFile(host.url, file);

  expect(file).toContain(heldUpright(JPEG).toString('base64'));
  expect((await getPicture(new Client(host.url, body.table, key), 'photo')).bytes).toEqual(bytes);
  expect(measure(bytes).value).toEqual({ width: 4, height: 6 });
  expect(bytesIn(host.folder).includes(LATITUDE)).toBe(false);
});

test('a photo that was stored with its place is served and saved without it', async () => {
  const { host, east } = await inPort();
  await putPicture(east, OF_ODYSSEUS, heldUpright(JPEG), 'photo');
  host.query(`UPDATE pictures SET content = x'${heldUpright(JPEG).toString('hex')}' RETURNING id`);
  const { bytes } = await getPicture(east, 'photo');

  expect(bytes.includes(PLACE)).toBe(false);
  expect((await east.save()).text).toContain(bytes.toString('base64'));
});
