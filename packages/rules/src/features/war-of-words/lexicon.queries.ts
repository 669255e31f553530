import { all, type Table } from '../../engine';
import type { Stance } from '../../model/dice/war-of-words';
import type { Lexeme } from '../../model/records/war-of-words';

export const MAX_WORDS = 200;

/** Each entry is a word, and then any irregular forms after slashes. */
function entries(part: Lexeme['part'], stance: Stance | null, list: string): Lexeme[] {
  return list.split(' ').map((entry) => {
    const [word = '', ...forms] = entry.split('/');
    return { part, word, stance, forms };
  });
}

export const SHIPPED: readonly Lexeme[] = [
  ...entries('verb', 'fire', 'threaten strike/struck/stricken rally accuse interrogate charge taunt defy'),
  ...entries('verb', 'fire', 'burn/burnt smite/smote/smitten fight/fought command'),
  ...entries('verb', 'water', 'persuade deceive soothe plead/pled flatter bargain heal refine'),
  ...entries('verb', 'water', 'weave/wove/woven swim/swam/swum steer enchant'),
  ...entries('verb', 'air', 'outwit dodge climb distract leap/leapt hurl shoot/shot sing/sang/sung'),
  ...entries('verb', 'air', 'steal/stole/stolen flee/fled hide/hid/hidden mock'),
  ...entries('verb', 'earth', 'refuse guard wrestle endure haul hold/held build/built excavate'),
  ...entries('verb', 'earth', 'swear/swore/sworn bind/bound withstand/withstood block'),
  ...entries('verb', null, 'speak/spoke/spoken ask tell/told help search watch carry run/ran'),
  ...entries('verb', null, 'give/gave/given pray push throw/threw/thrown'),
  ...entries('verb', 'fire', 'attack shout demand challenge curse stab'),
  ...entries('verb', 'water', 'convince lie/lying beg charm promise trick'),
  ...entries('verb', 'air', 'sneak duck jump feint tease'),
  ...entries('verb', 'earth', 'grab defend insist deny shield'),
  ...entries('verb', null, 'say/said answer argue explain offer show/shown warn'),
  ...entries('adverb', 'fire', 'fiercely boldly angrily proudly recklessly savagely'),
  ...entries('adverb', 'water', 'cunningly gently carefully calmly sweetly humbly'),
  ...entries('adverb', 'air', 'swiftly nimbly lightly silently wittily suddenly'),
  ...entries('adverb', 'earth', 'stubbornly steadily diligently patiently solemnly grimly'),
];

/** The word list: what is shipped, and what this table has added. */
export function wordsOf(table: Table, part: Lexeme['part']): Lexeme[] {
  return [...SHIPPED, ...all(table, 'word')].filter((entry) => entry.part === part);
}

export function lookUp(table: Table, part: Lexeme['part'], word: string | null): Lexeme | undefined {
  return wordsOf(table, part).find((entry) => entry.word === word);
}

/** What any verb counts as that is not in the word list. */
export function generalVerb(word: string): Lexeme {
  return { part: 'verb', word, stance: null, forms: [] };
}
