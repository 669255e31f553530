import { type Message, msg, type Parsed, refuse } from '@wine-dark-sea/rules/core';

/** Under the least that a host can set. */
const LARGEST_BYTES = 500 * 1024;
/** Several times any phone's photo. Decoding much more would crash a phone's tab. */
const LARGEST_FILE_MB = 80;
const QUALITY = 0.85;

function unfit(reason: Message): Parsed<never> {
  return { value: null, refusal: refuse(reason) };
}

function toBlob(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas is too large.'))), type, QUALITY),
  );
}

/** Only the pixels are drawn, already turned as the camera asked, so a photo's time and place are left behind. */
async function redraw(image: ImageBitmap, scale: number): Promise<Blob> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no canvas.');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await toBlob(canvas, 'image/webp');
  if (blob.type === 'image/webp') return blob;
  // Safari writes no WebP and gives a PNG, which is worth its size only where something shows through.
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return data.some((value, at) => at % 4 === 3 && value < 255) ? blob : toBlob(canvas, 'image/jpeg');
}

/** Any picture that this browser can read, as one that the server takes, with no side over `longest` pixels. */
export async function scaleDown(file: Blob, longest: number): Promise<Parsed<Blob>> {
  if (file.size === 0) return unfit(msg('file-empty', 'That file is empty.'));
  if (file.size > LARGEST_FILE_MB * 1024 * 1024)
    return unfit(msg('file-larger-than', 'That file is larger than {mb} MB.', { mb: LARGEST_FILE_MB }));
  const start = await file
    .slice(0, 1024)
    .text()
    .catch(() => '');
  if (file.type === 'image/svg+xml' || /^\s*<(.*<)?svg/is.test(start))
    return unfit(msg('svg-drawing-save', 'That is an SVG drawing. Save it as a PNG first.'));

  const image = await createImageBitmap(file).catch(() => null);
  if (!image) {
    return unfit(
      /ftyp(hei|mif1)/.test(start.slice(0, 16))
        ? msg('browser-cannot-read', 'This browser cannot read HEIC photos. Save it as a JPEG first.')
        : msg(
            'not-picture-browser',
            'That is not a picture that this browser can read, or it is damaged. Try a JPEG, PNG or WebP.',
          ),
    );
  }
  try {
    for (let scale = Math.min(1, longest / Math.max(image.width, image.height)); ; scale *= 0.75) {
      const blob = await redraw(image, scale);
      if (blob.size <= LARGEST_BYTES) return { value: blob, refusal: null };
    }
  } catch {
    return unfit(msg('browser-could-not-scale', 'This browser could not scale that picture down. Try a smaller one.'));
  } finally {
    image.close();
  }
}
