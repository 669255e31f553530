import {
  ENDINGS,
  type Entry,
  ESCAPE_NOTICES,
  FATE_NAMES,
  FATES,
  listed,
  lossOf,
  ODYSSEUS,
  resolveEdits,
} from '@wine-dark-sea/rules/core';
import { quoted } from '../../session/typed';
import { headlineOf } from '../../text/conflict';

/** What came of a run of the story, in a few sentences. */
function summaryOf(told: readonly Entry[]): string[] {
  const islands = told.filter((entry) => entry.kind === 'landfall').map(({ name }) => name);
  const rolls = told.filter((entry) => entry.kind === 'roll');
  const scores = told.filter((entry) => entry.kind === 'scores').filter(({ character }) => character === ODYSSEUS);
  const [roll, from, to] = [rolls.at(-1), scores[0]?.from, scores.at(-1)?.to];
  const deed = told.findLast((entry) => entry.kind === 'deed');
  const moved = FATES.filter((fate) => from?.[fate] !== to?.[fate]);
  return [
    scores.some(({ cause }) => cause === 'start') && 'The ship left Ithaca.',
    islands.length > 0 && `The ship came to ${listed(islands)}.`,
    roll &&
      `${rolls.length > 1 ? `Of ${rolls.length} rolls, the last` : 'The one roll'} was ${roll.active.name}’s, for “${roll.goal}”. ${headlineOf(roll)}.`,
    // At a victor's mercy, or in a feat, no roll of a fight tells of it.
    ...told.map((entry) => entry.kind === 'notice' && entry.text.endsWith(ESCAPE_NOTICES.cheated('')) && entry.text),
    deed && `${deed.title}${/[.!?”]$/.test(deed.title) ? '' : '.'}`,
    moved.length > 0 &&
      `Odysseus’s ${listed(moved.map((fate) => `${FATE_NAMES[fate]} went from ${from?.[fate]} to ${to?.[fate]}`))}.`,
    ...told.map(
      (entry) => entry.kind === 'loss' && `${entry.name}${entry.name.includes(',') ? ',' : ''} ${lossOf(entry)}.`,
    ),
    ...told.map((entry) => entry.kind === 'ending' && `${ENDINGS[entry.fate].title}.`),
  ].filter((sentence) => typeof sentence === 'string');
}

/** How things stood at the entry `until`: the island, what had come of it, and the last words. */
export function previouslyOf(entries: readonly Entry[], until: string): string[] {
  const later = new Set(
    entries.slice(entries.findIndex(({ id }) => id === until) + 1 || entries.length).map(({ id }) => id),
  );
  const told = resolveEdits(entries).filter(({ id }) => !later.has(id));
  const here = told.slice(
    Math.max(
      0,
      told.findLastIndex(({ kind }) => kind === 'landfall'),
    ),
  );
  const passage = here.findLast((entry) => entry.kind === 'passage');
  return [
    ...summaryOf(here),
    ...(passage ? [`The last words came from ${passage.as ?? passage.by}: ${quoted(passage.text)}`] : []),
  ];
}
