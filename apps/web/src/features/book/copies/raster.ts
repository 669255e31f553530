import { canvasOf, type Pen } from '../../../widgets/postcard/canvas';
import { fontsFor } from './fonts';
import { legible } from './legible';

const SVG = 'http://www.w3.org/2000/svg';

/** What a class may give a shape, and a drawing by itself would lose. Not for translation: they are SVG's own names. */
const PAINT = `color fill fill-opacity stroke stroke-width stroke-linecap stroke-linejoin stroke-dasharray opacity
  font-family font-size font-style text-anchor`.split(/\s+/);

async function imageAt(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

/** An SVG that is shown as an image may fetch nothing, so whatever it uses from other files is put into it. */
async function takeInUses(svg: Element): Promise<void> {
  const defs = document.createElementNS(SVG, 'defs');
  for (const use of svg.querySelectorAll('use:not([href^="#"])')) {
    const [file = '', id = ''] = (use.getAttribute('href') ?? '').split('#');
    const response = await fetch(file);
    const used = new DOMParser().parseFromString(await response.text(), 'image/svg+xml').getElementById(id);
    if (!used) throw new Error('A drawing could not be fetched.');
    used.id = `used-${defs.childElementCount}`;
    use.setAttribute('href', `#${used.id}`);
    defs.append(used);
  }
  svg.append(defs);
}

/** The SVG with all that the page lends it, at its place on a sheet as large as `frame`. */
async function standalone(svg: SVGSVGElement, frame: DOMRect, scale: number): Promise<string> {
  const copy = document.importNode(svg, true);
  const copies = copy.querySelectorAll<SVGElement>('[class]');
  for (const [index, shape] of [svg, ...svg.querySelectorAll('[class]')].entries()) {
    const style = getComputedStyle(shape);
    for (const name of PAINT) (copies[index - 1] ?? copy).style.setProperty(name, style.getPropertyValue(name));
  }
  await takeInUses(copy);
  const style = getComputedStyle(svg);
  const variables = new Set(copy.innerHTML.match(/(?<=var\()--[\w-]+/g));
  for (const name of ['overflow', ...variables]) copy.style.setProperty(name, style.getPropertyValue(name));
  const { x, y, width, height } = svg.getBoundingClientRect();
  for (const [name, value] of Object.entries({ x, y, width, height })) copy.setAttribute(name, String(value));

  const markup = legible(new XMLSerializer().serializeToString(copy));
  // With no network, lettering in another face is better than no copy.
  const fonts = svg.querySelector('text') ? await fontsFor(markup).catch(() => '') : '';
  const size = `width="${frame.width * scale}" height="${frame.height * scale}"`;
  const viewBox = `${frame.x} ${frame.y} ${frame.width} ${frame.height}`;
  return `<svg xmlns="${SVG}" ${size} viewBox="${viewBox}"><style>${fonts}</style>${markup}</svg>`;
}

/** A gradient is flattened to its middle colour, and a picture is repeated across. */
async function paintBackground(pen: Pen, style: CSSStyleDeclaration, { x, y, width, height }: DOMRect): Promise<void> {
  const stops = style.backgroundImage.match(/rgba?\([^)]*\)/g) ?? [];
  pen.fillStyle = stops[Math.floor(stops.length / 2)] ?? style.backgroundColor;
  pen.fillRect(x, y, width, height);
  const [, address] = /^url\("(.+?)"\)/.exec(style.backgroundImage) ?? [];
  if (!address) return;
  const tile = await imageAt(address);
  const count = Math.max(1, Math.round(width / (Number.parseFloat(style.backgroundSize) || width)));
  // Each tile overlaps the next, so that no seam shows.
  for (let at = 0; at < count; at++) pen.drawImage(tile, x + (at * width) / count, y, width / count + 0.5, height);
}

function paintWords(pen: Pen, text: Text, style: CSSStyleDeclaration): void {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  pen.letterSpacing = style.letterSpacing === 'normal' ? '0px' : style.letterSpacing;
  const range = new Range();
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { x, y, width } = range.getBoundingClientRect();
    const shown = style.textTransform === 'uppercase' ? word.toUpperCase() : word;
    pen.fillText(shown, x, y + pen.measureText(shown).fontBoundingBoxAscent, width);
  }
}

async function paint(pen: Pen, element: Element, frame: DOMRect): Promise<void> {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  await paintBackground(pen, style, box);
  if (element instanceof SVGSVGElement) {
    const markup = await standalone(element, frame, pen.getTransform().a);
    const address = URL.createObjectURL(new Blob([markup], { type: 'image/svg+xml' }));
    const image = await imageAt(address).finally(() => URL.revokeObjectURL(address));
    return pen.drawImage(image, frame.x, frame.y, frame.width, frame.height);
  }
  pen.save();
  if (style.overflow !== 'visible') {
    pen.beginPath();
    pen.rect(box.x, box.y, box.width, box.height);
    pen.clip();
  }
  for (const child of element.childNodes)
    if (child instanceof Element) await paint(pen, child, frame);
    else if (child instanceof Text) paintWords(pen, child, style);
  const after = getComputedStyle(element, '::after');
  if (after.position === 'absolute') {
    const [left = 0, top = 0, width, height] = [after.left, after.top, after.width, after.height].map(
      Number.parseFloat,
    );
    await paintBackground(pen, after, new DOMRect(box.x + left, box.y + top, width, height));
  }
  pen.restore();
}

/** Paints a drawing that is laid out in the page: an SVG, or boxes that hold several. Null if it takes no room. */
export async function rasterised(drawing: Element, scale: number): Promise<HTMLCanvasElement | null> {
  const frame = drawing.getBoundingClientRect();
  if (frame.width < 1 || frame.height < 1) return null;
  const pen = canvasOf(frame.width * scale, frame.height * scale);
  // Dark lines on a clear ground would be lost on a reader's dark page.
  pen.fillStyle = getComputedStyle(drawing).getPropertyValue('--night');
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(scale, scale);
  pen.translate(-frame.x, -frame.y);
  await paint(pen, drawing, frame);
  return pen.canvas;
}
