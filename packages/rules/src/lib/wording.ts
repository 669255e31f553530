import { joined } from './grammar';

/** One of `items`, and always the same one for the same `seed`. */
export function pickBy<T>(items: readonly [T, ...T[]], seed: string, offset = 0): T {
  const hash = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return items[(hash + offset) % items.length] ?? items[0];
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();
}

/** Fills a pack's slots, such as `{mariner}`. One that is not given stays as it is written. */
export function withSlots(text: string, slots: Readonly<Record<string, string | undefined>>, language: string): string {
  return text.split(/(\{\w+\})/).reduce((before, part) => {
    const name = /^\{(\w+)\}$/.exec(part)?.[1] ?? '';
    const value = Object.hasOwn(slots, name) && slots[name];
    return value ? joined(before, value, language) : before + part;
  });
}
