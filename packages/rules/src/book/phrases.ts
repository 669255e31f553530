import english from '@wine-dark-sea/content/en/book.json' with { type: 'json' };
import { does, pickBy } from '../lib';

type Phrase = keyof typeof english.phrases;

/** Someone as a sentence names them, perhaps with an epithet. Their verbs agree with the bare name. */
export type Subject = { name: string; styled: string; many?: boolean };
type Slots = Readonly<Record<string, string | Subject>>;

const VERBS = new Set(english.verbs.split(' '));

export function capitalised(text: string): string {
  return text.replace(/^(\p{Cf}*)(.)/u, (_, marks, first) => marks + first.toUpperCase());
}

export function sentence(text: string): string {
  return text && capitalised(text) + (/[.!?…][”’]?\p{Cf}*$/u.test(text) ? '' : '.');
}

/** Words that can follow "to", or null unless they plainly begin with a verb and speak of nobody as "I" or "you". */
export function infinitiveOf(words: string): string | null {
  const bare = words.replace(/^to /i, '').replace(/[.!]+$/, '');
  const isVerb = bare.length < words.length - 2 || VERBS.has(bare.split(/[ ,]/)[0]?.toLowerCase() ?? '');
  if (!isVerb || /\b(I|me|my|we|us|our|you|your)\b|[.?!“"]/i.test(bare)) return null;
  return bare.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
}

function filled(template: string, slots: Slots): string {
  return template.replace(/\{(\w+)(?:\.(\w+))?\}/g, (slot, key: string, verb: string | undefined, at: number) => {
    const value = slots[key] ?? '';
    if (typeof value === 'string') return value;
    const name = value.many ? 'the people' : value.name;
    if (verb) return does(name, verb).slice(name.length + 1);
    const opens = at === 0 || /[.?] $/.test(template.slice(0, at));
    const styled = opens ? capitalised(value.styled) : value.styled.replace(/^The /, 'the ');
    // "Odysseus, sacker of cities, tries".
    return styled.includes(',') && template[at + slot.length] === ' ' ? `${styled},` : styled;
  });
}

export type Phraser = (phrase: Phrase, slots?: Slots) => string;

/** It goes through each phrase's wordings in turn, so none is heard twice running, and the same `seed` gives the same book. */
export function phraser(seed: string): Phraser {
  const uses = new Map<Phrase, number>();
  return (phrase, slots = {}) => {
    const [first = '', ...others] = english.phrases[phrase];
    const used = uses.get(phrase) ?? 0;
    uses.set(phrase, used + 1);
    return filled(pickBy([first, ...others], seed + phrase, used), slots);
  };
}

export function subject(name: string, styled = name): Subject {
  return { name, styled };
}
