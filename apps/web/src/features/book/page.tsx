import { type Book, TITLE } from '@wine-dark-sea/rules/book';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { WholeBook } from './BookBlock';
import styles from './book.css?inline';
import { dataUrlOf, fontsFor } from './fonts';
import type { Images } from './images';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

/** The browser writes the markup out from elements, so no player's text is ever put into it unescaped. */
function markupOf(book: Book, images: Images): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<WholeBook book={book} images={images} />));
  const markup = holder.innerHTML;
  root.unmount();
  return markup;
}

/** The book as one HTML file, which holds all that it shows. */
export async function pageOf(book: Book, images: Images): Promise<string> {
  const markup = markupOf(book, images);
  const fonts = await fontsFor(styles + markup);
  const pictures = new Map<string, string>();
  for (const { image, bytes } of images.values()) pictures.set(image.src, await dataUrlOf(bytes));
  return `<!doctype html>
<html lang="en" class="kept">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${TITLE}</title>
<style>
${fonts}
${styles}
</style>
</head>
<body>
${markup.replace(/(?<=<img[^<>]* src=")blob:[^"]+/g, (address) => pictures.get(address) ?? '')}
</body>
</html>
`;
}
