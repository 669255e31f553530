import { does } from '../lib';
import type { EntryOf, Topic } from '../model';
import { capitalised, infinitiveOf, type Phraser, subject } from './phrases';
import { wantOf } from './rolls';

// The chronicle stores its notices as sentences, so the book knows them by their words.

const TOLD: readonly Topic[] = ['crew', 'voyage', 'figure', 'conflict', 'vulnerability', 'thread'];

/** Those that speak of the game, and not of the voyage. */
const MECHANICAL =
  /^(A lot is drawn|The hidden dice|This is the last island|That is worth one more|The (crew|Fates) have the momentum|The (twist|escape) costs|\d+ open conflict)| (passes|does not plead|tells of a further effect)\.$| to the word list, | wins? an advantage for | until an obstacle is cleared/;

const STATUS = / \((?:mortal|hero|divine)\)/g;

function entranceOf(names: string, isFirst: boolean, say: Phraser): string {
  const many =
    (names.match(STATUS)?.length ?? 0) > 1 ||
    does(names.replace(STATUS, '').replace(/\p{Cf}/gu, ''), 'is').endsWith(' are');
  const who = names.replace(STATUS, '').replace(/(^|[\s\p{Cf}])The /gu, '$1the ');
  return say(isFirst ? 'enters' : 'entersLater', { who, are: many ? 'are' : 'is', come: many ? 'come' : 'comes' });
}

/** A notice in the book's voice, or nothing if it has no place there. `isFirst` if nobody has yet been met on this island. */
export function noticeOf({ topic, text }: EntryOf<'notice'>, isFirst: boolean, say: Phraser): string {
  if (!TOLD.includes(topic) || MECHANICAL.test(text)) return '';
  const [, names] = /^Enter (.*)\.$/s.exec(text) ?? [];
  if (topic === 'figure' && names) return entranceOf(names, isFirst, say);
  const [, name, words] = /^(.*?) (?:is|are) vulnerable: “(.*)”\.$/s.exec(text) ?? [];
  if (name && words) return say('vulnerable', { n: subject(name), words });
  if (topic === 'thread')
    return /^\p{Cf}.*?\p{Cf} rewords |^.*? rewords an? /u.test(text)
      ? ''
      : text
          .replace(/^.*? (?:records|reopens) (an? \w+)/, (_, what) => `Now the ship carries ${what}`)
          .replace(/^.*? closes an? (\w+)/, 'So ends the $1');
  return capitalised(text)
    .replace(
      /^(Odysseus (?:takes up again|comes a step nearer|has what he sailed for|gives up)): “\p{Cf}?(.*?)\p{Cf}?”\.$/su,
      (all, what, want) =>
        infinitiveOf(want)
          ? `${what.replace(/nearer$/, '$& his desire').replace(/up( again)?$/, '$& one desire')}: ${wantOf(want)}.`
          : all,
    )
    .replace(
      /^A third tie forces the issue\. (?:On the Result dice, |The Result dice are level too, so )/,
      'It cannot go on, and at the last ',
    )
    .replace(/^(.*?) (gives?) way: “(.*)”\.$/s, (all, name, verb, way) =>
      infinitiveOf(way) && !way.includes(name) ? `${name} ${verb} way, and will ${infinitiveOf(way)}.` : all,
    )
    .replace(/ The spent points return\.$/, '')
    .replace(/ (leaves?) the scene\.$/, ' $1 them.')
    .replace(/^.*? recruits (.*)\.$/s, 'The ship takes on a new hand: $1.');
}
