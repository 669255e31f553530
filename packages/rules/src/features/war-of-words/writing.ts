import { rewritten, withSlots } from '../../lib';
import type { Target } from '../../model/records/war-of-words';
import { WAR_WORDS } from './language';
import { generalVerb } from './lexicon.queries';
import { readerOf } from './readers';
import type { Parts, Read, Vocabulary } from './reading/reader';

/** A slot with nothing to fill it takes the space before it away too. */
function filled(template: string, slots: Record<string, string | null>): string {
  return template.replace(/( ?)\{(\w+)\}/g, (_, space, name) => (slots[name] ? space + slots[name] : '')).trimStart();
}

/** The sentence for an action that was built from taps. */
export function composeSentence({ language, verbs }: Vocabulary, parts: Partial<Parts>): string {
  const { verb, adverb = null, equipment, target, relationship, situation } = parts;
  if (!verb) return '';
  const { writing } = WAR_WORDS.of(language);
  const reader = readerOf(language);
  const sentence = filled(writing.sentence, {
    verb: reader.firstPerson(verbs.find(({ word }) => word === verb) ?? generalVerb(verb)),
    adverb,
    target: target ? reader.aimed(verb, target) : null,
    means: equipment ? withSlots(writing.means, { equipment }, language) : null,
    bond: relationship ? withSlots(writing.bond, { relationship }, language) : null,
    circumstance: situation ? withSlots(writing.circumstance, { situation }, language) : null,
  });
  return rewritten(sentence.charAt(0).toUpperCase() + sentence.slice(1), writing.mending);
}

/** The same sentence with another verb, so that the chronicle tells what was rolled. */
export function withVerb(text: string, read: Read, verb: string): string {
  const { language } = read.vocabulary;
  const mark = read.marks.find(({ part }) => part === 'verb');
  const replaced = mark && readerOf(language).replaceVerb(text, read, mark, verb);
  if (replaced) return replaced;
  const told = text.trimEnd();
  const added = composeSentence(read.vocabulary, { verb, target: read.parts.target });
  return `${told}${/[\p{L}\p{N}]$/u.test(told) ? '.' : ''} ${added}`;
}

/** Such as “climb the wall”. */
export function nameOfAction(language: string, verb: string | null, target: Target | null): string {
  return [verb, target && readerOf(language).aimed(verb ?? '', target)].filter(Boolean).join(' ');
}

export function quotation(language: string, words: string): string {
  return withSlots(WAR_WORDS.of(language).writing.quotation, { words }, language);
}
