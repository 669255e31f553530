import { listed } from '../../../platform/language';
import { bytesOf, canvasOf, GLAZES, loadFonts, meander, write } from '../../../widgets/postcard/canvas';
import { legible } from './legible';

const [WIDTH, HEIGHT] = [1200, 1800];
const BAND = { top: 680, height: 680 };

/** What an e-reader shows on its shelf: the title, the title page's drawing, and the tellers. */
export async function coverOf(title: string, tellers: readonly string[], drawing?: Blob): Promise<Blob> {
  const names = legible(listed([...tellers]));
  await loadFonts(title + names);
  const pen = canvasOf(WIDTH, HEIGHT);
  pen.fillStyle = GLAZES.ground;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  meander(pen, 60, 60);
  meander(pen, HEIGHT - 120, 60);
  const column = { x: WIDTH / 2, width: WIDTH - 160 };
  write(pen, title, { ...column, y: 400, height: 420, size: 140, face: 'heading', colour: GLAZES.gold });
  write(pen, names, { ...column, y: 1520, height: 220, size: 64, face: 'italic', colour: GLAZES.bone });
  if (drawing) {
    const bitmap = await createImageBitmap(drawing);
    const scale = Math.min(WIDTH / bitmap.width, BAND.height / bitmap.height);
    const [width, height] = [bitmap.width * scale, bitmap.height * scale];
    pen.drawImage(bitmap, (WIDTH - width) / 2, BAND.top + (BAND.height - height) / 2, width, height);
  }
  return bytesOf(pen.canvas);
}
