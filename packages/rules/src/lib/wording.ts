const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** Fences off right-to-left text inside a sentence, where it would otherwise carry off the signs and commas around it. */
export function bidiIsolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

const LIST = new Intl.ListFormat('en-GB');
const PLURALS = new Intl.PluralRules('en-GB');

/** "A", "A and B", "A, B and C". Names that hold commas are parted by semicolons. */
export function listed(names: readonly string[]): string {
  const parts = names.map(bidiIsolated);
  if (parts.length < 2 || !names.some((name) => name.includes(','))) return LIST.format(parts);
  return `${parts.slice(0, -1).join('; ')}; and ${parts.at(-1)}`;
}

/** "The Sponge Divers" and "The Daughters of the Tide" are many. "Hermes" and "The Priestess" are one. */
function isMany(name: string): boolean {
  const [head = ''] = name.split(/,| (?:of|in|at|on|from|with|under|behind|who|that) /i);
  return /^the .*(?:(?<![sui]|cyclop)s|\b(?:men|women|children|people|dead|drowned|oxen|geese)|folk)$/i.test(head);
}

const IRREGULAR: Record<string, string> = { is: 'are', was: 'were', has: 'have', does: 'do', tries: 'try' };

/** A name with its verb, which is given as for one: "Ianthe helps", "The Wreckers help". */
export function does(name: string, verb: string): string {
  return `${name} ${isMany(name) ? (IRREGULAR[verb] ?? verb.replace(/(?<=ss|sh|ch|o)es$|s$/, '')) : verb}`;
}

/** One of `items`, and always the same one for the same `seed`. */
export function pickBy<T>(items: readonly [T, ...T[]], seed: string, offset = 0): T {
  const hash = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return items[(hash + offset) % items.length] ?? items[0];
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${PLURALS.select(count) === 'one' ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();
}

/** Fills a pack's slots, such as `{mariner}`. One that is not given stays as it is written. */
export function withSlots(text: string, slots: Readonly<Record<string, string | undefined>>): string {
  return text.replace(/\{(\w+)\}/g, (slot, name) => (Object.hasOwn(slots, name) && slots[name]) || slot);
}
