// Each format keeps only the parts that are known to draw the picture, so a kind of metadata that is not known goes too.

const PNG_KEPT = new Set('IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT'.split(' '));
const WEBP_KEPT = new Set(['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ICCP']);

export function strippedPng(bytes: Buffer): Buffer {
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8, end = at; at + 12 <= bytes.length; at = end) {
    end = at + 12 + bytes.readUInt32BE(at);
    if (PNG_KEPT.has(bytes.toString('latin1', at + 4, at + 8))) kept.push(bytes.subarray(at, end));
  }
  return Buffer.concat(kept);
}

export function strippedWebp(bytes: Buffer): Buffer {
  const HAS_EXIF_OR_XMP = 0b1100;
  const kept = [bytes.subarray(0, 12)];
  for (let at = 12, end = at; at + 8 <= bytes.length; at = end) {
    const size = bytes.readUInt32LE(at + 4);
    end = at + 8 + size + (size % 2);
    if (WEBP_KEPT.has(bytes.toString('latin1', at, at + 4))) kept.push(bytes.subarray(at, end));
  }
  const stripped = Buffer.concat(kept);
  stripped.writeUInt32LE(stripped.length - 8, 4);
  if (stripped.length > 20 && stripped.toString('latin1', 12, 16) === 'VP8X')
    stripped.writeUInt8(stripped.readUInt8(20) & ~HAS_EXIF_OR_XMP, 20);
  return stripped;
}

const [APP0, APP2, APP14, APP15, COMMENT, SCAN, END] = [0xe0, 0xe2, 0xee, 0xef, 0xfe, 0xda, 0xd9];
const LAST_FRAME = 0xc2;

/** Within a scan, 0xff is followed by a zero or by a restart marker. */
function endOfScan(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next < 0xd0 || next > 0xd7)) return at;
  }
  return bytes.length;
}

/** The segments of the first image, each scan with its data. A phone may put other images after it. Null if there is no whole one. */
export function jpegSegments(bytes: Buffer): Buffer[] | null {
  const segments: Buffer[] = [];
  // Decoders pass over stray bytes between segments, and so does this.
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at)) {
    const marker = bytes[at + 1];
    if (marker === END) return segments.some((segment) => segment[1] === SCAN) ? segments : null;
    if (at + 4 > bytes.length) break;
    if (marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    const head = at + 2 + Math.max(2, bytes.readUInt16BE(at + 2));
    const end = marker === SCAN ? endOfScan(bytes, head) : head;
    segments.push(bytes.subarray(at, end));
    at = end;
  }
  return null;
}

function keptOfSegment(segment: Buffer): Buffer[] {
  const marker = segment.readUInt8(1);
  const isNamed = (name: string) => segment.toString('latin1', 4, 4 + name.length) === name;
  // Less its thumbnail, which may show what was cropped away.
  if (marker === APP0 && isNamed('JFIF\0') && segment.length >= 18)
    return [Buffer.of(0xff, APP0, 0, 16), segment.subarray(4, 16), Buffer.of(0, 0)];
  if ((marker === APP2 && isNamed('ICC_PROFILE\0')) || (marker === APP14 && isNamed('Adobe'))) return [segment];
  return marker === COMMENT || (marker >= APP0 && marker <= APP15) ? [] : [segment];
}

/** Exif that says which way is up, and nothing more. */
function exifOf(orientation: number): Buffer {
  const hex = `ffe1 0022 457869660000 4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.from(hex.replaceAll(' ', ''), 'hex');
}

export function strippedJpeg(bytes: Buffer, orientation = 1): Buffer {
  const kept = (jpegSegments(bytes) ?? []).flatMap(keptOfSegment);
  const turned = orientation > 1 && orientation <= 8;
  // The reader of sizes passes over the first segment, so that must not be the frame's.
  const frameFirst = (kept[0]?.[1] ?? 0) <= LAST_FRAME;
  const exif = turned || frameFirst ? [exifOf(turned ? orientation : 1)] : [];
  return Buffer.concat([bytes.subarray(0, 2), ...exif, ...kept, Buffer.of(0xff, END)]);
}
