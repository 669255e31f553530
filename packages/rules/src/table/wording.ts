const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** Fences off right-to-left text inside a sentence, where it would otherwise carry off the signs and commas around it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** "A", "A and B", "A, B and C". */
export function listed(names: readonly string[]): string {
  const items = names.map(isolated);
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** Every limit counts code points, as zod does. `length` would count an emoji twice. */
export function charactersIn(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

/** The start of a text, never ending in half a character. */
export function clipped(text: string, most: number): string {
  return [...text.slice(0, 2 * most)].slice(0, most).join('');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
