import type { Entry } from '@wine-dark-sea/rules/chronicle/entries';
import { ODYSSEUS } from '@wine-dark-sea/rules/crew/characters';
import { FATE_NAMES, FATES } from '@wine-dark-sea/rules/fate/scores';
import { counted, listed } from '@wine-dark-sea/rules/table/wording';
import { headlineOf } from '../conflict/words';
import { ENDINGS, lossOf } from '../fate/words';

/** What came of a run of the story, in a few sentences. */
export function summaryOf(missed: readonly Entry[]): string[] {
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
    deed && `${deed.title}${/[.!?”]$/.test(deed.title) ? '' : '.'}`,
    moved.length > 0 &&
      `Odysseus’s ${listed(moved.map((fate) => `${FATE_NAMES[fate]} went from ${from?.[fate]} to ${to?.[fate]}`))}.`,
    ...missed.map((entry) => entry.kind === 'loss' && `${entry.name} ${lossOf(entry)}.`),
    ...missed.map((entry) => entry.kind === 'ending' && `${ENDINGS[entry.fate].title}.`),
    passages.length > 0 &&
      `${listed([...new Set(passages.map(({ by }) => by))])} told ${counted(passages.length, 'passage')}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
