import { closed, type Message, msg, type Phrase, phraseOf, quoting, type Values } from '../lib';
import type { EntryOf, Topic } from '../model';
import { capitalised, subject, type Teller } from './phrases';
import { wantOf } from './rolls';

const TOLD: readonly Topic[] = ['crew', 'voyage', 'figure', 'conflict', 'vulnerability', 'thread'];

/** The codes of those that speak of the game, and not of the voyage. */
const MECHANICAL = [
  'lot-drawn',
  'hidden-dice-never',
  'last-island-his',
  'worth-one-more',
  'crew-momentum-die',
  'fates-momentum',
  'twist-costs-nothing',
  'escape-costs-nothing',
  'open-conflicts-lapse',
  'passes',
  'not-plead',
  'tells-further-effect',
  'adds-word-list',
  'wins-advantage',
  'cannot-until-obstacle',
];

function textIn(value: Values[string]): string {
  return typeof value === 'string' ? value : '';
}

function messagesIn(value: Values[string]): Message[] {
  return [value].flat().filter((part) => typeof part === 'object');
}

function entranceOf({ figures }: Values, isFirst: boolean, teller: Teller): string {
  const names = messagesIn(figures).map(({ values }) => textIn(values?.name));
  return teller.say(isFirst ? 'enters' : 'entersLater', { who: teller.several(names) });
}

/** The book leaves out which player kept the list. */
function threadOf({ clause, words }: Values): Phrase | null {
  const [deed] = messagesIn(clause);
  const [thread] = messagesIn(deed?.values?.thread);
  if (deed?.code === 'rewords-thread') return '';
  if (!thread) return null;
  const told =
    deed?.code === 'closes-thread'
      ? msg('book-thread-ends', 'So ends {thread}', { thread })
      : msg('book-thread-begins', 'Now the ship carries {thread}', { thread });
  return words === undefined ? closed(told) : quoting(told, textIn(words));
}

/** The book's own way of putting a notice, or null if the notice's will do. */
function retold(code: string | undefined, values: Values, teller: Teller): Phrase | null {
  const [name, words] = [textIn(values.name), textIn(values.words)];
  const want = teller.infinitiveOf(words) && wantOf(words, teller);
  switch (code) {
    case 'vulnerable':
      return teller.say('vulnerable', { n: subject(name), words });
    case 'odysseus-takes-up':
      return want && msg('book-takes-up', 'Odysseus takes up again one desire: {want}.', { want });
    case 'odysseus-comes-step':
      return want && msg('book-comes-nearer', 'Odysseus comes a step nearer his desire: {want}.', { want });
    case 'odysseus-what-he':
      return want && msg('book-fulfils', 'Odysseus has what he sailed for: {want}.', { want });
    case 'odysseus-gives-up':
      return want && msg('book-gives-up', 'Odysseus gives up one desire: {want}.', { want });
    case 'third-tie-forces-issue':
      return msg('book-forced', 'It cannot go on, and at the last {name} {name, select, many {win} other {wins}}.', {
        name,
      });
    case 'third-tie-forces':
      return msg('book-forced-level', 'It cannot go on, and at the last neither wins outright.');
    case 'gives-way': {
      const label = textIn(values.label);
      const way = label.includes(name) ? null : teller.infinitiveOf(label);
      return (
        way &&
        msg('book-gives-way', '{name} {name, select, many {give} other {gives}} way, and will {way}.', { name, way })
      );
    }
    case 'roll-voided-unseen':
      return msg('the-roll-is-voided-unseen', 'The roll is voided, unseen: “{goal}”.', { goal: values.goal });
    case 'leaves-scene':
      return msg('book-leaves', '{name} {name, select, many {leave} other {leaves}} them.', { name });
    case 'recruits':
      return msg('book-recruits', 'The ship takes on a new hand: {name}.', { name });
    default:
      return null;
  }
}

/** A notice in the book's voice, or nothing if it has no place there. `isFirst` if nobody has yet been met on this island. */
export function noticeOf(notice: EntryOf<'notice'>, isFirst: boolean, teller: Teller): string {
  const { topic, code, values = {} } = notice;
  if (!TOLD.includes(topic) || MECHANICAL.includes(code ?? '')) return '';
  if (code === 'enter') return entranceOf(values, isFirst, teller);
  const own = topic === 'thread' ? threadOf(values) : retold(code, values, teller);
  return capitalised(teller.word(own ?? phraseOf(notice)));
}
