import {
  counted,
  type Entry,
  ESCAPE_NOTICES,
  FATE_NAMES,
  FATES,
  listed,
  ODYSSEUS,
  resolveEdits,
} from '@wine-dark-sea/rules/core';
import { quoted } from '../../session/typed';
import { headlineOf } from '../../text/conflict';
import { ENDINGS, lossOf } from '../../text/scores';

/** What came of a run of the story, in a few sentences. */
function summaryOf(missed: readonly Entry[]): string[] {
  const islands = missed.filter((entry) => entry.kind === 'landfall').map(({ name }) => name);
  const rolls = missed.filter((entry) => entry.kind === 'roll');
  const scores = missed.filter((entry) => entry.kind === 'scores').filter(({ character }) => character === ODYSSEUS);
  const passages = missed.filter((entry) => entry.kind === 'passage');
  const [roll, from, to] = [rolls.at(-1), scores[0]?.from, scores.at(-1)?.to];
  const deed = missed.findLast((entry) => entry.kind === 'deed');
  const moved = FATES.filter((fate) => from?.[fate] !== to?.[fate]);
  return [
    missed.some(({ kind }) => kind === 'undoing') && 'Something was undone, and this is how things stand.',
    scores.some(({ cause }) => cause === 'start') && 'The ship left Ithaca.',
    islands.length > 0 && `The ship came to ${listed(islands)}.`,
    roll &&
      `${rolls.length > 1 ? `Of ${rolls.length} rolls, the last` : 'The one roll'} was ${roll.active.name}’s, for “${roll.goal}”. ${headlineOf(roll)}.`,
    // At a victor's mercy, or in a feat, no roll of a fight tells of it.
    ...missed.map((entry) => entry.kind === 'notice' && entry.text.endsWith(ESCAPE_NOTICES.cheated('')) && entry.text),
    deed && `${deed.title}${/[.!?”]$/.test(deed.title) ? '' : '.'}`,
    moved.length > 0 &&
      `Odysseus’s ${listed(moved.map((fate) => `${FATE_NAMES[fate]} went from ${from?.[fate]} to ${to?.[fate]}`))}.`,
    ...missed.map((entry) => entry.kind === 'loss' && `${entry.name} ${lossOf(entry)}.`),
    ...missed.map((entry) => entry.kind === 'ending' && `${ENDINGS[entry.fate].title}.`),
    passages.length > 0 &&
      `${listed([...new Set(passages.map(({ by }) => by))])} told ${counted(passages.length, 'passage')}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

/** The last entries of the story when a player left, and when they came back. */
export type Absence = { since: string; until: string };

/** What a returning player missed, from the entry `first`. If that is nothing, it is how things stood. */
export function recapOf(entries: readonly Entry[], { since, until }: Absence, place: string) {
  const after = (entry: string) => entries.findIndex(({ id }) => id === entry) + 1;
  const later = new Set(entries.slice(after(until) || entries.length).map(({ id }) => id));
  const standing = (from: number) => resolveEdits(entries.slice(from)).filter(({ id }) => !later.has(id));
  const missed = standing(after(since));
  const sentences = summaryOf(missed);
  if (missed[0] && sentences.length) return { title: 'While you were away', sentences, first: missed[0].id };

  const told = standing(0);
  const here = told.slice(told.findLastIndex(({ kind }) => kind === 'landfall') + 1);
  const passage = here.findLast((entry) => entry.kind === 'passage');
  return {
    title: 'Where you left off',
    sentences: [
      `The voyage stands at ${place}.`,
      ...summaryOf(here.filter(({ kind }) => kind !== 'passage' && kind !== 'undoing')),
      ...(passage ? [`The last words were ${passage.by}’s: ${quoted(passage.text)}`] : []),
    ],
    first: null,
  };
}
