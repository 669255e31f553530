import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import type { Table } from '../../engine/table';
import { id, line } from '../../lib/fields';
import { refuse, refuseIf } from '../../lib/refusal';
import { difficulty, MAX_STRUCK, type Strikable, strikable, type War } from '../../model/records/war-of-words';
import { gmOnly } from '../../state/seats.queries';
import { actionOf, sameAction } from './action.queries';
import { keepTask } from './outcome.effects';
import { changeTerms, changeWar, UNSAID } from './rounds.effects';
import { fighterOf, inWar, isSpeaking, nameOf, STEP, TERMS, tasksOf, warOf } from './war.queries';

const NOTHING_SAID = refuse('There is no sentence on the table.');

function declaredAction(table: Table, war: War) {
  return isSpeaking(war.phase) && war.phase.said ? actionOf(table, war, war.phase.said) : null;
}

function claimOf(table: Table, war: War, part: Strikable) {
  return declaredAction(table, war)?.claims.find((claim) => claim.part === part);
}

/** It can be set from the start of the turn, and holds through any revision. */
export const setDifficulty = rule(
  'words.set-difficulty',
  { ...STEP, difficulty },
  {
    check: (scene, args) =>
      gmOnly(scene, 'set a difficulty') ??
      inWar(scene, args, ({ phase }) => refuseIf(phase.at !== 'action', 'Only an action has a difficulty.')),
    decide(draft, { difficulty }) {
      const { phase } = warOf(draft.table);
      if (phase.at === 'action') changeTerms(draft, { phase: { ...phase, difficulty } });
    },
  },
);

/** A strike is kept with the words that it struck, so that declaring them again does not lift it. */
export const strikePart = rule(
  'words.strike',
  { ...TERMS, part: strikable, struck: z.boolean() },
  {
    check: (scene, args) =>
      gmOnly(scene, 'strike a part') ??
      inWar(scene, args, (war) => refuseIf(!claimOf(scene.table, war, args.part), 'The sentence has no such part.')),
    decide(draft, { part, struck }) {
      const war = warOf(draft.table);
      const words = claimOf(draft.table, war, part)?.words;
      if (!isSpeaking(war.phase) || !words) return;
      const others = war.phase.struck.filter((one) => one.part !== part || one.words !== words);
      const next = struck ? [...others, { part, words }].slice(-MAX_STRUCK) : others;
      changeTerms(draft, { phase: { ...war.phase, struck: next } });
    },
  },
);

/** The obstacle becomes a task for the side, and the action is refused until that is done. */
export const barAction = rule(
  'words.bar',
  { ...TERMS, obstacle: line('An obstacle', 80) },
  {
    check: (scene, args) =>
      gmOnly(scene, 'bar an action') ??
      inWar(scene, args, (war) => {
        const action = declaredAction(scene.table, war);
        if (!action) return NOTHING_SAID;
        if (war.phase.at !== 'action') return refuse('An answer cannot be barred. Strike its verb instead.');
        const barred = tasksOf(war, war.phase.character).some(({ bars }) => sameAction(bars, action.name));
        return refuseIf(barred, 'That action is already barred.');
      }),
    decide(draft, { obstacle }) {
      const war = warOf(draft.table);
      const action = declaredAction(draft.table, war);
      if (war.phase.at !== 'action' || !action) return;
      const { id, side } = fighterOf(war, war.phase.character);
      keepTask(draft, { id: draft.env.newId(), side, name: obstacle, difficulty: 1, progress: 0, bars: action.name });
      changeTerms(draft, { phase: { ...war.phase, ...UNSAID, difficulty: null } });
      const name = nameOf(draft.table, id);
      draft.notice('conflict', `${name} cannot ${action.name} until an obstacle is cleared: ${obstacle}.`);
    },
  },
);

export const dropTask = rule(
  'words.drop-task',
  { contest: id, task: id },
  {
    check: (scene, args) =>
      gmOnly(scene, 'drop a task') ??
      inWar(scene, args, ({ tasks }) => refuseIf(!tasks.some(({ id }) => id === args.task), 'That task is gone.')),
    decide: (draft, { task }) =>
      changeTerms(draft, { tasks: warOf(draft.table).tasks.filter(({ id }) => id !== task) }),
  },
);

/** Whether every sentence waits for the GM. */
export const weighSentences = rule(
  'words.weigh',
  { contest: id, weighed: z.boolean() },
  {
    check: (scene, args) => gmOnly(scene, 'hold up the dice') ?? inWar(scene, args, () => null),
    decide: (draft, { weighed }) => changeWar(draft, { weighed }),
  },
);

export const allowAction = rule('words.allow', TERMS, {
  check: (scene, args) =>
    gmOnly(scene, 'let a sentence be rolled') ??
    inWar(scene, args, ({ phase, weighed }) =>
      isSpeaking(phase) && phase.said ? refuseIf(phase.allowed || !weighed, 'It can be rolled already.') : NOTHING_SAID,
    ),
  decide(draft) {
    const { phase } = warOf(draft.table);
    if (isSpeaking(phase)) changeWar(draft, { phase: { ...phase, allowed: true } });
  },
});
