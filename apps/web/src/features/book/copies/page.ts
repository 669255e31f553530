import type { Book } from '@wine-dark-sea/rules/book';
import styles from '../book.css?inline';
import type { Images } from '../images';
import { dataUrlOf, fontsFor } from './fonts';
import printStyles from './print.css?inline';
import { rendered } from './rendered';
import { languageAttributes } from './xhtml';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

function standsAlone(drawing: Element): boolean {
  return drawing.matches('svg') && !drawing.querySelector('use:not([href^="#"])');
}

/** The book as one HTML file, which holds all that it shows. */
export async function pageOf(book: Book, images: Images): Promise<string> {
  const { main, pictures } = await rendered(book, images, { light: false, keeps: standsAlone });
  // In a document with no window, an image does not try to load the address that it is given.
  const inert = document.implementation.createHTMLDocument();
  inert.title = book.title;
  inert.body.append(main);
  const fonts = await fontsFor(styles + main.outerHTML);
  for (const [image, bytes] of pictures) image.setAttribute('src', await dataUrlOf(bytes));
  return `<!doctype html>
<html ${languageAttributes(book.language)} class="kept">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${inert.head.innerHTML}
<style>
${fonts}
${styles}
img[data-drawn] { max-width: 100% }
</style>
<style media="print">
${printStyles}
</style>
</head>
<body class="paper">
${main.outerHTML}
</body>
</html>
`;
}
