import { type Book, TITLE } from '@wine-dark-sea/rules/book';
import { msg } from '@wine-dark-sea/rules/core';
import { GRAMMARS, labelled, worded } from '@wine-dark-sea/rules/lib';
import { strToU8, type Zippable, zipSync } from 'fflate';
import { bytesOf, canvasOf } from '../../../widgets/postcard/canvas';
import type { Images } from '../images';
import { coverOf } from './cover';
import styles from './epub.css?raw';
import { legible } from './legible';
import { rendered } from './rendered';
import { xhtmlFile, xhtmlOf, xmlText } from './xhtml';

const XHTML = 'application/xhtml+xml';

/** The kinds of picture that every e-reader shows. */
const EXTENSIONS: Record<string, string> = { 'image/png': 'png', 'image/jpeg': 'jpg' };

const CONTAINER = `<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`;

/** A file of the book. Its name is its id too, and holds nothing that a player wrote. */
type Item = { name: string; type: string; content: string | Blob; properties?: 'nav' | 'cover-image' };

function named(text: string, otherwise: string): string {
  return legible(text).trim() || otherwise;
}

async function forEReaders(bytes: Blob): Promise<Blob> {
  if (bytes.type in EXTENSIONS) return bytes;
  const bitmap = await createImageBitmap(bytes);
  const pen = canvasOf(bitmap.width, bitmap.height);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, bitmap.width, bitmap.height);
  pen.drawImage(bitmap, 0, 0);
  return bytesOf(pen.canvas, 'image/jpeg');
}

/** Points each image at its file. A picture that is shown twice has one. */
async function pictureItems(pictures: Map<HTMLImageElement, Blob>): Promise<Item[]> {
  const items = new Map<Blob, Item>();
  for (const [image, bytes] of pictures) {
    let item = items.get(bytes);
    if (!item) {
      const content = await forEReaders(bytes);
      item = { name: `picture-${items.size + 1}.${EXTENSIONS[content.type]}`, type: content.type, content };
      items.set(bytes, item);
    }
    image.setAttribute('src', item.name);
  }
  return [...items.values()];
}

function packageOf(title: string, { tellers, language }: Book, items: readonly Item[]): string {
  const creators = tellers.map((name) => named(name, '')).filter(Boolean);
  const manifest = items.map(
    ({ name, type, properties }) =>
      `<item id="${name}" href="${name}" media-type="${type}"${properties ? ` properties="${properties}"` : ''}/>`,
  );
  const spine = items.filter(({ type }) => type === XHTML).map(({ name }) => `<itemref idref="${name}"/>`);
  // `randomUUID` is missing from a page that is served over plain http.
  const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return `<?xml version="1.0" encoding="utf-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="${language}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">wine-dark-sea-${id}</dc:identifier>
<dc:title>${xmlText(title)}</dc:title>
${creators.map((name) => `<dc:creator>${xmlText(name)}</dc:creator>`).join('\n')}
<dc:language>${language}</dc:language>
<meta property="dcterms:modified">${new Date().toISOString().slice(0, 19)}Z</meta>
<meta name="cover" content="cover.png"/>
</metadata>
<manifest>
${manifest.join('\n')}
</manifest>
<spine page-progression-direction="${GRAMMARS.of(language).direction}">
${spine.join('\n')}
</spine>
</package>
`;
}

/** The book as an EPUB 3, with a file for each chapter. */
export async function epubOf(book: Book, images: Images): Promise<Uint8Array<ArrayBuffer>> {
  const title = named(book.title, TITLE);
  const { main, pictures } = await rendered(book, images, { light: true });
  const frieze = main.querySelector<HTMLImageElement>('[data-look="title"] img');
  const cover = await coverOf(title, book.tellers, frieze ? pictures.get(frieze) : undefined);
  // In a document with no window, an image does not try to load the address that it is given.
  const inert = document.implementation.createHTMLDocument();
  inert.body.append(main);
  const plates = await pictureItems(pictures);

  const page = (name: string, heading: string, body: string) => ({
    name: `${name}.xhtml`,
    heading,
    type: XHTML,
    content: xhtmlFile(heading, body, book.language),
  });
  const front = [...main.querySelectorAll(':scope > [data-look]')].map(xhtmlOf).join('');
  const chapters = [...main.querySelectorAll(':scope > section')].map((section, index) => {
    const { rubric = '', title = '' } = book.chapters[index] ?? {};
    const heading = named(
      rubric && title ? worded(labelled(rubric, title), book.language) : rubric || title,
      `${index + 1}`,
    );
    return page(`chapter-${index + 1}`, heading, xhtmlOf(section));
  });
  const titlePage = page('title', title, front);
  const links = [titlePage, ...chapters].map(
    ({ name, heading }) => `<li><a href="${name}">${xmlText(heading)}</a></li>`,
  );
  const heading = worded(msg('contents', 'Contents'), book.language);
  const contents = `<nav epub:type="toc"><h2>${xmlText(heading)}</h2><ol>${links.join('')}</ol></nav>`;
  const items: Item[] = [
    titlePage,
    { ...page('contents', heading, contents), properties: 'nav' },
    ...chapters,
    ...plates,
    { name: 'cover.png', type: 'image/png', content: cover, properties: 'cover-image' },
    { name: 'book.css', type: 'text/css', content: styles },
  ];

  // A reader knows an EPUB by its first file, which must not be compressed.
  const files: Zippable = {
    mimetype: [strToU8('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': strToU8(CONTAINER),
    'book/package.opf': strToU8(packageOf(title, book, items)),
  };
  for (const { name, content } of items)
    files[`book/${name}`] =
      typeof content === 'string' ? strToU8(content) : [new Uint8Array(await content.arrayBuffer()), { level: 0 }];
  return new Uint8Array(zipSync(files));
}
