import type { Book } from '@wine-dark-sea/rules/book';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { tableLanguage } from '../../../platform/language';
import { bytesOf } from '../../../widgets/postcard/canvas';
import type { Images } from '../images';
import { dataUrlOf } from './fonts';
import type { Plate } from './markdown';
import { rasterised } from './raster';
import { WholeBook } from './WholeBook';
import './print.css';

const STAGE_WIDTH = 720;
const SCALE = 2;

/** The book's elements, in no page, with the bytes of each `<img>` among them. */
export type Rendered = { main: Element; pictures: Map<HTMLImageElement, Blob> };

type Manner = {
  /** In the colours for paper. */
  light: boolean;
  /** Whether a drawing can stay as it is. */
  keeps?(drawing: Element): boolean;
};

function elementsOf(book: Book, images: Images): Element {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<WholeBook book={book} images={images} />));
  const main = holder.firstElementChild;
  root.unmount();
  if (!main) throw new Error('The book could not be laid out.');
  return main;
}

function blocksIn(main: Element): Element[] {
  return [...main.querySelectorAll(':scope > [data-look], :scope > section > [data-look]')];
}

/** A block's drawings are the outermost elements that hold an SVG and none of its own paragraphs. */
function drawingsIn(parent: Element): Element[] {
  return [...parent.children].flatMap((child) => {
    if (child.matches('svg')) return child;
    if (!child.querySelector('svg')) return [];
    return child.matches('p, h1, h2, aside') || child.querySelector(':scope > :is(p, h1, h2)')
      ? drawingsIn(child)
      : child;
  });
}

/** The browser writes a copy's markup out from these elements, so no player's text is ever put into it unescaped. */
export async function rendered(book: Book, images: Images, { light, keeps }: Manner): Promise<Rendered> {
  const main = elementsOf(book, images);
  const pictures: Rendered['pictures'] = new Map();
  const uploads = new Map([...images.values()].map(({ image, bytes }) => [image.src, bytes]));
  for (const image of main.querySelectorAll('img'))
    pictures.set(image, uploads.get(image.src) ?? (await (await fetch(image.src)).blob()));

  // A drawing has a size and colours only while it is in the page.
  const stage = Object.assign(document.createElement('div'), { className: light ? 'paper' : 'night' });
  Object.assign(stage.style, { position: 'fixed', top: 0, left: 0, width: `${STAGE_WIDTH}px`, visibility: 'hidden' });
  const leaf = stage.appendChild(
    Object.assign(document.createElement('div'), { className: 'book', lang: tableLanguage() }),
  );
  document.body.append(stage);
  try {
    for (const block of blocksIn(main).filter((block) => block.querySelector('svg'))) {
      const shown = document.importNode(block, true);
      leaf.replaceChildren(shown);
      const originals = drawingsIn(block);
      for (const [index, drawing] of drawingsIn(shown).entries()) {
        if (keeps?.(drawing)) continue;
        const canvas = await rasterised(drawing, SCALE);
        const image = new Image();
        originals[index]?.replaceWith(...(canvas ? [image] : []));
        if (!canvas) continue;
        image.width = canvas.width / SCALE;
        image.alt = drawing.getAttribute('aria-label') ?? '';
        image.dataset.drawn = '';
        pictures.set(image, await bytesOf(canvas));
      }
    }
  } finally {
    stage.remove();
  }
  return { main, pictures };
}

/** The pictures and drawings of each block, in the book's order. */
export async function platesOf(book: Book, images: Images): Promise<Plate[][]> {
  const { main, pictures } = await rendered(book, images, { light: true });
  const plates = new Map<Element, Plate>();
  for (const [image, bytes] of pictures) plates.set(image, { alt: image.alt, url: await dataUrlOf(bytes) });
  return blocksIn(main).map((block) => [...block.querySelectorAll('img')].flatMap((image) => plates.get(image) ?? []));
}
