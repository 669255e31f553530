import type { Named } from '../reading/reader';
import { type Mention, mentions, next } from '../reading/spans';
import { isSmall, setOf } from './grammar';
import { formsOfName } from './inflection';
import { before, keysOf, type Token } from './tokens';

/** “I accuse the king of cheating” does not speak of a King of Cheating. */
const TOLD_OF = /\b(?:accus|remind|warn|convinc|persuad|assur|inform|suspect|rob|cheat|tell|told)\w* (?:the )?$/;

/** Where each person is named. “The Seal Wife” is also “the wife” and “the seal”, but not “my wife” or “I seal”. */
export function namesIn(tokens: readonly Token[], people: readonly Named[]): Mention<Named>[] {
  const whole = mentions(tokens, people, ({ name }) => formsOfName(name).whole);
  const chief = mentions(tokens, people, ({ name }) => formsOfName(name).chief);
  const lesser = mentions(tokens, people, ({ name }) =>
    keysOf(name).flatMap((key) => (isSmall(key) ? [] : [[key]])),
  ).filter(
    ({ end }) =>
      tokens[end - 1]?.possessive ||
      pronounFor(tokens[end - 1]?.key ?? '') ||
      !next(tokens, end) ||
      isSmall(next(tokens, end)) ||
      /s$/.test(next(tokens, end)),
  );
  const standsAlone = ({ start, end }: Mention<Named>) =>
    !/(?:\b(?:i|we|an?|(?:my|our|your|his|their)(?: \S+)?)|’s) $/.test(before(tokens, start)) &&
    (next(tokens, end) !== 'of' || TOLD_OF.test(before(tokens, start)));
  const isCommonWord = ({ thing, start }: Mention<Named>) =>
    /^the /i.test(thing.name) && !/^$|\b(?:the|this|that|you|o|old|dear|good)(?: \S+)? $/.test(before(tokens, start));

  const found: Mention<Named>[] = [];
  const short = [...chief, ...lesser].filter((mention) => standsAlone(mention) && !isCommonWord(mention));
  for (const mention of [...whole, ...short])
    if (!found.some(({ start, end }) => mention.start < end && start < mention.end)) found.push(mention);
  return found.sort((a, b) => a.start - b.start);
}

type Pronoun = 'her' | 'him' | 'them';

const CALLED: [Pronoun, ReadonlySet<string>][] = [
  [
    'her',
    setOf(
      'she her woman lady girl wife widow mother daughter sister queen princess priestess goddess witch nymph hag crone',
    ),
  ],
  ['him', setOf('he him his man lord boy husband father son brother king prince priest fellow guy')],
  ['them', setOf('they them their')],
];

export function pronounFor(key: string): Pronoun | undefined {
  return CALLED.find(([, words]) => words.has(key))?.[0];
}

/** As far as a name tells. */
export function pronounOf({ name }: Named): Pronoun | undefined {
  const plural = /^the .*[^sui]s$/i.test(name.split(/,| of /)[0] ?? '');
  return plural ? 'them' : keysOf(name).map(pronounFor).findLast(Boolean);
}
