/** Two Latin letters or spaces running are never one character between them. */
const PLAIN_START = /^[ -~\u00c0-\u024f]{2}/;

export function initialOf(name: string): string {
  const word = name.replace(/^the\s+/i, '');
  // A page's first segmenter takes a phone tens of milliseconds to make.
  if (PLAIN_START.test(word)) return word.charAt(0).toUpperCase();
  const [first] = new Intl.Segmenter().segment(word);
  return first?.segment.toUpperCase() ?? '';
}
