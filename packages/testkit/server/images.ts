import { randomBytes } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import { type Client, newKey } from './client';

// Each is 6 by 4 pixels.
export const JPEG = Buffer.from(
  '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABsSFBcUERsXFhceHBsgKEIrKCUlKFE6PTBCYFVlZF9VXVtqeJmBanGQc1tdhbWGkJ6jq62rZ4C8ybqmx5moq6T/2wBDARweHigjKE4rK06kbl1upKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKSkpKT/wAARCAAEAAYDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAABP/EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/ALgBHv/Z',
  'base64',
);
export const WEBP = Buffer.from(
  'UklGRjgAAABXRUJQVlA4ICwAAADwAQCdASoGAAQAAgA0JaACdLoB+AAETAAA/uZp3/kFywuuRr/zNExzH69AAA==',
  'base64',
);
export const MOVING_WEBP = Buffer.from(
  'UklGRsAAAABXRUJQVlA4WAoAAAACAAAABQAAAwAAQU5JTQYAAAD/////AABBTk1GSAAAAAAAAAAAAAUAAAMAAGQAAAJWUDggMAAAANABAJ0BKgYABAACADQloAJ0ugH4AAOwAP7wxAv/ILlhdcjX/yA/5Af8gP/48gAAAEFOTUZEAAAAAAAAAAAABQAAAwAAZAAAAFZQOCAsAAAAlAEAnQEqBgAEAAAANCWgAnS6AAOYAP75k2//kB//kB//kB//ID/iF3sgMAA=',
  'base64',
);

export const SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="6" height="4"><circle r="2"/></svg>');

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** Grey noise, so that no two are alike and each takes a byte a pixel. `extra` names further, empty chunks. */
export function png(width = 6, height = 4, ...extra: string[]): Buffer {
  const rows = Array.from({ length: height }, () => Buffer.concat([Buffer.of(0), randomBytes(width)]));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.of(8, 0, 0, 0, 0)])),
    ...extra.map((name) => chunk(name, Buffer.alloc(0))),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const LATITUDE = '38.3672 N';

/** Adds the Exif of a phone that was held upright: a quarter turn clockwise, and where it was. */
export function heldUpright(jpeg: Buffer): Buffer {
  const turn = '0112 0003 00000001 00060000';
  const gps = '8825 0004 00000001 00000026';
  const area = `001c 0007 0000000${LATITUDE.length} 00000038`;
  const tiff = Buffer.from(
    `4d4d002a 00000008 0002 ${turn} ${gps} 00000000 0001 ${area} 00000000`.replaceAll(' ', ''),
    'hex',
  );
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from(LATITUDE)]);
  return Buffer.concat([jpeg.subarray(0, 2), word(0xffe10000 + exif.length + 2), exif, jpeg.subarray(2)]);
}

type Bearer = Pick<Client, 'url' | 'id' | 'key'>;

export async function putPicture({ url, id, key }: Bearer, of: object, body: Buffer, picture = newKey()) {
  const headers = { Authorization: `Bearer ${key}`, 'Picture-Of': String(new URLSearchParams({ ...of })) };
  const response = await fetch(`${url}api/tables/${id}/pictures/${picture}`, { method: 'PUT', headers, body });
  return { picture, status: response.status, ...JSON.parse(await response.text()) };
}

export async function getPicture({ url, id, key }: Bearer, picture: string, headers = {}) {
  const response = await fetch(`${url}api/tables/${id}/pictures/${picture}`, {
    headers: { Authorization: `Bearer ${key}`, ...headers },
  });
  const { date: _, ...kept } = Object.fromEntries(response.headers);
  return { status: response.status, headers: kept, bytes: Buffer.from(await response.arrayBuffer()) };
}

export const OF_ODYSSEUS = { type: 'portrait', character: 'odysseus' };

export function ofTheIsland({ table }: Client, caption = '') {
  return { type: 'handout', island: table.voyage.get('voyage')?.island, caption };
}
