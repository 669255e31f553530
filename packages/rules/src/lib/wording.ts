const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** Fences off right-to-left text inside a sentence, where it would otherwise carry off the signs and commas around it. */
export function bidiIsolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

const LIST = new Intl.ListFormat('en-GB');
const PLURALS = new Intl.PluralRules('en-GB');

/** "A", "A and B", "A, B and C". */
export function listed(names: readonly string[]): string {
  return LIST.format(names.map(bidiIsolated));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${PLURALS.select(count) === 'one' ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
