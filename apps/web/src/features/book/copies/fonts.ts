export function dataUrlOf(bytes: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}

function covers(unicodeRange: string, letters: readonly number[]): boolean {
  const ranges = [...unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/gi)];
  const within = ([, from = '', to = from]: RegExpExecArray) =>
    letters.some((letter) => letter >= Number.parseInt(from, 16) && letter <= Number.parseInt(to, 16));
  return ranges.length === 0 || ranges.some(within);
}

async function embedded({ style, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  const [, address = ''] = /url\("?([^")]+)/.exec(style.getPropertyValue('src')) ?? [];
  const response = await fetch(new URL(address, parentStyleSheet?.href ?? location.href));
  if (!response.ok) throw new Error('A font could not be fetched.');
  const kept = [...style].filter((name) => name !== 'src').map((name) => `${name}:${style.getPropertyValue(name)};`);
  return `@font-face{${kept.join('')}src:url(${await dataUrlOf(await response.blob())})}`;
}

/** Rules that hold the page's own fonts, for the families that `page` names and the alphabets that it uses. */
export async function fontsFor(page: string): Promise<string> {
  const letters = [...new Set(page)].map((letter) => letter.codePointAt(0) ?? 0);
  // An extension's sheet is of another origin, and reading its rules would throw.
  const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(location.origin));
  const faces = sheets
    .flatMap(({ cssRules }) => [...cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) => page.includes(style.getPropertyValue('font-family').replaceAll('"', '')))
    .filter(({ style }) => covers(style.getPropertyValue('unicode-range'), letters));
  return (await Promise.all(faces.map(embedded))).join('\n');
}
