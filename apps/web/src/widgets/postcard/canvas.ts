export type Pen = CanvasRenderingContext2D;

/** A picture leaves the page, so it has the night's colours whatever the page has. */
export const GLAZES = {
  ground: '#170a13',
  card: '#24101d',
  bone: '#f4e8d2',
  clay: '#dd8148',
  gold: '#e8bb5f',
  muted: '#c0aaa8',
  mortality: '#f08a78',
  wanderlust: '#6cc5c0',
};

// Not for translation: these are typefaces.
const FACES = {
  heading: (size: number) => `${size}px Marcellus, Alegreya, Georgia, serif`,
  story: (size: number) => `${size}px Alegreya, Georgia, serif`,
  italic: (size: number) => `italic ${size}px Alegreya, Georgia, serif`,
};

const LEADING = 1.22;

export function canvasOf(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser cannot draw a picture.');
  return pen;
}

export function bytesOf(canvas: HTMLCanvasElement, type = 'image/png'): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((bytes) => (bytes ? resolve(bytes) : reject(new Error('The picture could not be made.'))), type),
  );
}

/** A canvas does not wait for a font. One that cannot be fetched gives way to the next. */
export async function loadFonts(text: string): Promise<void> {
  await Promise.allSettled(Object.values(FACES).map((face) => document.fonts.load(face(16), `A${text}`)));
}

/** Breaks at spaces, and inside a word only if it is wider than a row. */
function rowsOf(pen: Pen, text: string, width: number): string[] {
  const fits = (row: string) => pen.measureText(row.trim()).width <= width;
  const words = text.replace(/[\s\p{Cc}]+/gu, ' ').split(/(?<= )/);
  const rows: string[] = [];
  let row = '';
  for (const piece of words.flatMap((word) => (fits(word) ? word : [...word]))) {
    if (row && !fits(row + piece)) {
      rows.push(row.trim());
      row = '';
    }
    row += piece;
  }
  return [...rows, row.trim()];
}

/** As few rows, but of more even length, so that no word is left alone on the last. */
function evenRowsOf(pen: Pen, text: string, width: number): string[] {
  const rows = rowsOf(pen, text, width);
  const longestWord = Math.max(...text.split(/\s/).map((word) => pen.measureText(word).width));
  const narrower = width * 0.94;
  const canNarrow = rows.length > 1 && narrower > longestWord && rowsOf(pen, text, narrower).length === rows.length;
  return canNarrow ? evenRowsOf(pen, text, narrower) : rows;
}

/** `x` and `y` are the middle of the room that the text may take. */
type Setting = {
  x: number;
  y: number;
  width: number;
  height: number;
  size: number;
  face: keyof typeof FACES;
  colour: string;
};

/** Sets a text in its room, in smaller type if it must, and cut short if that is not enough. */
export function write(pen: Pen, text: string, { x, y, width, height, size: largest, face, colour }: Setting): void {
  let size = largest;
  const layOut = () => {
    pen.font = FACES[face](size);
    return rowsOf(pen, text, width);
  };
  const room = () => Math.max(1, Math.floor(height / (size * LEADING)));
  while (layOut().length > room() && size > largest * 0.6) size -= 2;
  const rows = evenRowsOf(pen, text, width);
  const shown = rows.slice(0, room());
  Object.assign(pen, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
  for (const [index, row] of shown.entries()) {
    const isCut = index === shown.length - 1 && rows.length > shown.length;
    pen.fillText(isCut ? `${row}…` : row, x, y + (index - (shown.length - 1) / 2) * size * LEADING, width);
  }
}

/** A band of the Greek key, right across the canvas. */
export function meander(pen: Pen, top: number, height: number): void {
  const key = new Path2D('M0 0h6M0 6h6M.5 6V1.500h4v3H2.500V3');
  pen.save();
  pen.translate(0, top);
  pen.scale(height / 6, height / 6);
  Object.assign(pen, { strokeStyle: GLAZES.clay, lineWidth: 0.55, lineCap: 'square' });
  for (let x = 0; x < pen.canvas.width; x += height) {
    pen.stroke(key);
    pen.translate(6, 0);
  }
  pen.restore();
}
