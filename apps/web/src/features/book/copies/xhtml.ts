import { GRAMMARS } from '@wine-dark-sea/rules/lib';
import { legible } from './legible';

const HOST = /(?:[a-z\d]+(?:-+[a-z\d]+)*\.)+[a-z]{2,}(?::\d{1,4})?/.source;
const PART = /(?:[\w.~!$&'()*+,;=:@/?-]|%[\da-f]{2})*/.source;
/** An EPUB may hold only well-formed addresses, and a browser follows many that are not. */
const STRICT_ADDRESS = new RegExp(`^https?://${HOST}(?:[/?]${PART})?(?:#${PART})?$`, 'i');

/** Text that can stand in an XML element. */
export function xmlText(text: string): string {
  return new XMLSerializer().serializeToString(new Text(legible(text)));
}

/** For the root of a file. A table's language is a checked tag, so it needs no escaping. */
export function languageAttributes(language: string): string {
  return `lang="${language}" dir="${GRAMMARS.of(language).direction}"`;
}

export function xhtmlFile(title: string, body: string, language: string): string {
  return `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" ${languageAttributes(language)} xml:lang="${language}">
<head><title>${xmlText(title)}</title><link rel="stylesheet" href="book.css"/></head>
<body>${body}</body>
</html>
`;
}

/** Not every e-reader keeps the line breaks in a text. */
function breakLines(element: Element): void {
  for (const child of [...element.childNodes])
    if (child instanceof Element) breakLines(child);
    else if (child instanceof Text && child.data.includes('\n'))
      child.replaceWith(
        ...child.data.split('\n').flatMap((row, at) => (at ? [document.createElement('br'), row] : row)),
      );
}

/** A part of the book as XHTML. It changes the elements as it goes. */
export function xhtmlOf(part: Element): string {
  for (const link of part.querySelectorAll('a')) {
    link.removeAttribute('target');
    if (!STRICT_ADDRESS.test(link.getAttribute('href') ?? '')) link.replaceWith(...link.childNodes);
  }
  for (const words of part.querySelectorAll('p, h1, h2')) breakLines(words);
  return legible(new XMLSerializer().serializeToString(part));
}
