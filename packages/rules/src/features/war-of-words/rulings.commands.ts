import * as z from 'zod/mini';
import { rule, type Table } from '../../engine';
import { id, line, msg, refuse, refuseIf } from '../../lib';
import { difficulty, MAX_STRUCK, type Strikable, strikable, type War } from '../../model/records/war-of-words';
import { gmOnly } from '../../state';
import { actionOf, sameAction } from './action.queries';
import { keepTask } from './outcome.effects';
import { changeTerms, changeWar, UNSAID } from './rounds.effects';
import { fighterOf, inWar, isSpeaking, nameOf, STEP, TERMS, tasksOf, warOf } from './war.queries';

const NOTHING_SAID = refuse(msg('no-sentence-table', 'There is no sentence on the table.'));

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
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-set', 'Only the GM can set a difficulty.')) ??
      inWar(ctx, args, ({ phase }) =>
        refuseIf(phase.at !== 'action', msg('only-action-difficulty', 'Only an action has a difficulty.')),
      ),
    decide(tx, { difficulty }) {
      const { phase } = warOf(tx.table);
      if (phase.at === 'action') changeTerms(tx, { phase: { ...phase, difficulty } });
    },
  },
);

/** A strike is kept with the words that it struck, so that declaring them again does not lift it. */
export const strikePart = rule(
  'words.strike',
  { ...TERMS, part: strikable, struck: z.boolean() },
  {
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-strike', 'Only the GM can strike a part.')) ??
      inWar(ctx, args, (war) =>
        refuseIf(!claimOf(ctx.table, war, args.part), msg('sentence-no-such', 'The sentence has no such part.')),
      ),
    decide(tx, { part, struck }) {
      const war = warOf(tx.table);
      const words = claimOf(tx.table, war, part)?.words;
      if (!isSpeaking(war.phase) || !words) return;
      const others = war.phase.struck.filter((one) => one.part !== part || one.words !== words);
      const next = struck ? [...others, { part, words }].slice(-MAX_STRUCK) : others;
      changeTerms(tx, { phase: { ...war.phase, struck: next } });
    },
  },
);

/** The obstacle becomes a task for the side, and the action is refused until that is done. */
export const barAction = rule(
  'words.bar',
  { ...TERMS, obstacle: line(msg('obstacle', 'An obstacle'), 80) },
  {
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-bar', 'Only the GM can bar an action.')) ??
      inWar(ctx, args, (war) => {
        const action = declaredAction(ctx.table, war);
        if (!action) return NOTHING_SAID;
        if (war.phase.at !== 'action')
          return refuse(msg('answer-cannot-barred', 'An answer cannot be barred. Strike its verb instead.'));
        const barred = tasksOf(war, war.phase.character).some(({ bars }) => sameAction(ctx.table, bars, action.name));
        return refuseIf(barred, msg('action-already-barred', 'That action is already barred.'));
      }),
    decide(tx, { obstacle }) {
      const war = warOf(tx.table);
      const action = declaredAction(tx.table, war);
      if (war.phase.at !== 'action' || !action) return;
      const { id, side } = fighterOf(war, war.phase.character);
      keepTask(tx, { id: tx.env.newId(), side, name: obstacle, difficulty: 1, progress: 0, bars: action.name });
      changeTerms(tx, { phase: { ...war.phase, ...UNSAID, difficulty: null } });
      const name = nameOf(tx.table, id);
      tx.notice(
        'conflict',
        msg('cannot-until-obstacle', '{name} cannot {action} until an obstacle is cleared: {obstacle}.', {
          name,
          action: action.name,
          obstacle,
        }),
      );
    },
  },
);

export const dropTask = rule(
  'words.drop-task',
  { contest: id, task: id },
  {
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-drop', 'Only the GM can drop a task.')) ??
      inWar(ctx, args, ({ tasks }) =>
        refuseIf(!tasks.some(({ id }) => id === args.task), msg('task-gone', 'That task is gone.')),
      ),
    decide: (tx, { task }) => changeTerms(tx, { tasks: warOf(tx.table).tasks.filter(({ id }) => id !== task) }),
  },
);

/** Whether every sentence waits for the GM. */
export const weighSentences = rule(
  'words.weigh',
  { contest: id, weighed: z.boolean() },
  {
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-hold', 'Only the GM can hold up the dice.')) ?? inWar(ctx, args, () => null),
    decide: (tx, { weighed }) => changeWar(tx, { weighed }),
  },
);

export const allowAction = rule('words.allow', TERMS, {
  check: (ctx, args) =>
    gmOnly(ctx, msg('only-gm-let', 'Only the GM can let a sentence be rolled.')) ??
    inWar(ctx, args, ({ phase, weighed }) =>
      isSpeaking(phase) && phase.said
        ? refuseIf(phase.allowed || !weighed, msg('rolled-already', 'It can be rolled already.'))
        : NOTHING_SAID,
    ),
  decide(tx) {
    const { phase } = warOf(tx.table);
    if (isSpeaking(phase)) changeWar(tx, { phase: { ...phase, allowed: true } });
  },
});
