// Emphasis, code and links are all that is read. The rest stays as it was typed, so that a line that begins
// with a dash or a number is not a list, and no tag or picture's address is ever followed.
const UNREAD = [
  'blockQuote',
  'characterReference',
  'codeFenced',
  'codeIndented',
  'definition',
  'gfmFootnoteCall',
  'gfmFootnoteDefinition',
  'gfmPotentialFootnoteCall',
  'headingAtx',
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
  'list',
  'setextUnderline',
  'table',
  'thematicBreak',
];

export const LIGHTLY = { disable: { null: UNREAD } };

export const GFM_OPTIONS = { singleTilde: false };

/** A star between digits is a product, and opens no emphasis. */
export function withProductsEscaped(text: string): string {
  return text.replace(/(`+).*?\1|(?<=\d)\*(?=\d)/gs, (found) => (found === '*' ? '\\*' : found));
}

export function isWebAddress(address = ''): boolean {
  return /^https?:/i.test(address);
}
