import {
  ENDINGS,
  type Entry,
  FATE_NAMES,
  FATES,
  isNotice,
  lossOf,
  ODYSSEUS,
  phraseOf,
  resolveEdits,
} from '@wine-dark-sea/rules/core';
import { say, t } from '../../platform/language';
import { quoted } from '../../session/typed';
import { authorOf } from '../../text/chronicle';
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
    scores.some(({ cause }) => cause === 'start') && t('The ship left Ithaca.'),
    islands.length > 0 && t('The ship came to {islands}.', { islands }),
    roll &&
      (rolls.length > 1
        ? t('Of {count} rolls, the last was {active}’s, for “{goal}”. {headline}.', {
            count: rolls.length,
            active: roll.active.name,
            goal: roll.goal,
            headline: headlineOf(roll),
          })
        : t('The one roll was {active}’s, for “{goal}”. {headline}.', {
            active: roll.active.name,
            goal: roll.goal,
            headline: headlineOf(roll),
          })),
    // At a victor's mercy, or in a feat, no roll of a fight tells of it.
    ...told.map((entry) => entry.kind === 'notice' && isNotice(entry, 'cheats-death') && say(phraseOf(entry))),
    deed && `${say(deed.title)}${/[.!?”»]$/.test(say(deed.title)) ? '' : '.'}`,
    moved.length > 0 &&
      t('Odysseus’s {moved}.', {
        moved: moved.map((fate) =>
          t('{score} went from {from} to {to}', {
            score: FATE_NAMES[fate],
            from: from?.[fate] ?? 0,
            to: to?.[fate] ?? 0,
          }),
        ),
      }),
    ...told.map(
      (entry) => entry.kind === 'loss' && `${entry.name}${entry.name.includes(',') ? ',' : ''} ${say(lossOf(entry))}.`,
    ),
    ...told.map((entry) => entry.kind === 'ending' && `${say(ENDINGS[entry.fate].title)}.`),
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
    ...(passage
      ? [
          t('The last words came from {as}: {quoted}', {
            as: passage.as ?? authorOf(passage),
            quoted: quoted(passage.text),
          }),
        ]
      : []),
  ];
}
