import { LONGEST_SIDE, type Message, msg, type Parsed, refuse } from '@wine-dark-sea/rules/core';
// One by one, so that no other format's parser ever sees an upload.
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { jpegSegments, strippedJpeg, strippedPng, strippedWebp } from './metadata';

type Flaw = 'cut' | 'damaged' | 'moving';

const FLAWS: Record<Flaw, Message> = {
  cut: msg('picture-cut-short', 'That picture is cut short, or has something after its end.'),
  damaged: msg('picture-damaged', 'That picture is damaged.'),
  moving: msg('picture-animated-use', 'That picture is animated. Use a still one.'),
};

function flawOfPng(bytes: Buffer): Flaw | null {
  let drawn = false;
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const chunk = bytes.toString('latin1', at + 4, at + 8);
    if (at === 8 && chunk !== 'IHDR') return 'damaged';
    if (chunk === 'acTL') return 'moving';
    if (chunk === 'IEND') return at + 12 < bytes.length ? 'cut' : drawn ? null : 'damaged';
    drawn ||= chunk === 'IDAT';
  }
  return 'cut';
}

function flawOfJpeg(bytes: Buffer): Flaw | null {
  if (!bytes.subarray(-2).equals(Buffer.of(0xff, 0xd9))) return 'cut';
  return jpegSegments(bytes) ? null : 'damaged';
}

function flawOfWebp(bytes: Buffer): Flaw | null {
  const ANIMATED = 0b10;
  if (bytes.length < 26 || bytes.readUInt32LE(4) + 8 !== bytes.length) return 'cut';
  return bytes.toString('latin1', 12, 16) === 'VP8X' && bytes.readUInt8(20) & ANIMATED ? 'moving' : null;
}

const FORMATS = [
  { type: 'image/png', start: /^89504e470d0a1a0a/, reader: PNG, flawOf: flawOfPng, stripped: strippedPng },
  { type: 'image/jpeg', start: /^ffd8ff/, reader: JPG, flawOf: flawOfJpeg, stripped: strippedJpeg },
  { type: 'image/webp', start: /^52494646.{8}57454250/, reader: WEBP, flawOf: flawOfWebp, stripped: strippedWebp },
];

export function formatOf(bytes: Buffer) {
  return FORMATS.find(({ start }) => start.test(bytes.toString('hex', 0, 12)));
}

function whatElse(bytes: Buffer): Message {
  const start = bytes.toString('latin1', 0, 1024);
  if (start === '') return msg('file-empty', 'That file is empty.');
  if (start.startsWith('GIF8')) return msg('gif', 'That is a GIF.');
  if (/<(!doctype )?html/i.test(start)) return msg('web-page', 'That is a web page.');
  if (/<svg/i.test(start)) return msg('svg-drawing-which', 'That is an SVG drawing, which can carry scripts.');
  return msg('not-picture-kind', 'That is not a picture of a kind that this server takes.');
}

function unfit(reason: Message): Parsed<never> {
  return { value: null, refusal: refuse(reason) };
}

/** Judges a picture by its bytes, whatever it is called, and gives its size as a browser will show it. */
export function measure(bytes: Buffer): Parsed<{ width: number; height: number }> {
  const format = formatOf(bytes);
  if (!format) return unfit(msg('use-png-jpeg', '{whatElse} Use a PNG, JPEG or WebP.', { whatElse: whatElse(bytes) }));
  const flaw = format.flawOf(bytes);
  if (flaw) return unfit(FLAWS[flaw]);
  try {
    const { width, height, orientation = 1 } = format.reader.calculate(bytes);
    if (!(width > 0 && height > 0)) return unfit(FLAWS.damaged);
    if (Math.max(width, height) > LONGEST_SIDE)
      return unfit(
        msg('picture-pixels-limit', 'That picture is {width} by {height} pixels, and the limit is {most} a side.', {
          width,
          height,
          most: LONGEST_SIDE,
        }),
      );
    const onItsSide = orientation >= 5 && orientation <= 8;
    return { value: onItsSide ? { width: height, height: width } : { width, height }, refusal: null };
  } catch {
    return unfit(FLAWS.damaged);
  }
}

/** The same pixels, the same way up and in the same colours, and nothing else. Bytes that `measure` refuses are left alone. */
export function withoutMetadata(bytes: Buffer): Buffer {
  const format = formatOf(bytes);
  if (!format || measure(bytes).refusal) return bytes;
  return format.stripped(bytes, format.reader.calculate(bytes).orientation);
}
