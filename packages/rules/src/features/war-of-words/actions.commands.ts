import * as z from 'zod/mini';
import { type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, refuse, refuseIf } from '../../lib';
import { type PhaseAt, type Statement, statement } from '../../model/records/war-of-words';
import { isGm, logPassage, seatInContest, speaksFor } from '../../state';
import { type Action, actionOf } from './action.queries';
import { countRoll, standUnanswered } from './outcome.effects';
import { changeFighters, changeTerms, changeWar, countTurn, enter, giveEdge, nextTurn, UNSAID } from './rounds.effects';
import {
  actsFor,
  alliesOf,
  awaitsGm,
  inWar,
  isSpeaking,
  nameOf,
  rollsAtOnce,
  STEP,
  speakersOf,
  TERMS,
  warOf,
} from './war.queries';

function rollStatement(tx: Transaction, said: Statement): void {
  const war = warOf(tx.table);
  const { character } = said;
  const action = actionOf(tx.table, war, said);
  const { name, verb, equipment, automatic, difficulty } = action;
  if (!verb) return;
  // A verb die that has been dropped cannot be rolled twice, so no second action is spent on it.
  const cost = said.doubled && verb.sides ? 2 : 1;
  const thrown = (die: NonNullable<Action['verb']>, times: number) => ({
    ...die,
    faces: Array.from({ length: die.sides ? times : 0 }, () => tx.die(die.sides)),
  });
  logPassage(tx, 'free', action.sentence, nameOf(tx.table, character));
  const dice = { verb: thrown(verb, cost), equipment: equipment && thrown(equipment, 1) };
  const cast = { character, name, ...dice, automatic, drawnIn: tx.entries.at(-1)?.id };

  changeFighters(tx, [character], ({ actions }) => ({ actions: actions - cost, edges: [] }));
  if (said.drawsFire) giveEdge(tx, alliesOf(war, character), { from: 'cover', on: 'steps', by: 1 });
  if (war.phase.at === 'action') countTurn(tx, character);
  const aim = { target: action.target?.character ?? null, task: action.task?.id ?? null };
  const attempt = war.phase.at === 'answer' ? war.phase.attempt : { character, name, ...aim, difficulty, successes: 0 };
  if (new Set(cast.verb.faces).size > 1) enter(tx, { at: 'choice', attempt, cast });
  else countRoll(tx, attempt, cast, 0);
}

/** Puts an action or an answer on the table, or revises it. Where the GM has nothing to say, it is rolled at once. */
export const declareAction = rule(
  'words.declare',
  { ...STEP, ...statement.shape },
  {
    check: (ctx, args) =>
      inWar(ctx, args, (war) => {
        const { phase } = war;
        if (!isSpeaking(phase)) return refuse(msg('not-time-sentence', 'It is not the time for a sentence.'));
        const may = speakersOf(phase);
        const speaker = phase.said?.character ?? args.character;
        return (
          actsFor(ctx, war, args.character) ??
          refuseIf(
            !may.includes(args.character),
            msg('not-act-now', 'It is not for {name} to act now.', { name: nameOf(ctx.table, args.character) }),
          ) ??
          refuseIf(
            speaker !== args.character,
            msg('already-answering', '{name} is already answering.', { name: nameOf(ctx.table, speaker) }),
          ) ??
          actionOf(ctx.table, war, args).refusal
        );
      }),
    decide(tx, { contest: _contest, step: _step, ...said }) {
      const war = warOf(tx.table);
      if (rollsAtOnce(tx, war)) rollStatement(tx, said);
      else if (isSpeaking(war.phase)) changeTerms(tx, { phase: { ...war.phase, said, allowed: false } });
    },
  },
);

export const rollAction = rule('words.roll', TERMS, {
  check: (ctx, args) =>
    inWar(ctx, args, (war) => {
      const { phase } = war;
      if (!isSpeaking(phase) || !phase.said) return refuse(msg('no-sentence-roll', 'There is no sentence to roll.'));
      return (
        actsFor(ctx, war, phase.said.character) ??
        actionOf(ctx.table, war, phase.said).refusal ??
        refuseIf(
          awaitsGm(ctx, war, phase) && !isGm(ctx),
          msg('gm-weighing-sentence', 'The GM is weighing that sentence.'),
        )
      );
    }),
  decide(tx) {
    const { phase } = warOf(tx.table);
    if (isSpeaking(phase) && phase.said) rollStatement(tx, phase.said);
  },
});

export const keepDie = rule(
  'words.keep',
  { ...STEP, die: z.literal([0, 1]) },
  {
    check: (ctx, args) =>
      inWar(ctx, args, (war) =>
        war.phase.at === 'choice'
          ? actsFor(ctx, war, war.phase.cast.character)
          : refuse(msg('no-die-keep', 'There is no die to keep.')),
      ),
    decide(tx, { die }) {
      const { phase } = warOf(tx.table);
      if (phase.at === 'choice') countRoll(tx, phase.attempt, phase.cast, die);
    },
  },
);

export const pass = rule('words.pass', STEP, {
  check: (ctx, args) =>
    inWar(ctx, args, (war) =>
      war.phase.at === 'action'
        ? actsFor(ctx, war, war.phase.character)
        : refuse(msg('no-turn-pass', 'There is no turn to pass.')),
    ),
  decide(tx) {
    const { phase } = warOf(tx.table);
    if (phase.at !== 'action') return;
    changeFighters(tx, [phase.character], ({ actions }) => ({ actions: actions - 1 }));
    countTurn(tx, phase.character);
    tx.notice('conflict', msg('passes', '{name} passes.', { name: nameOf(tx.table, phase.character) }));
    nextTurn(tx);
  },
});

/** Those who may answer, and for whom the actor speaks. */
function ownAnswerers(ctx: RuleContext, { open }: PhaseAt<'answer'>): string[] {
  return open.filter((who) => speaksFor(ctx, seatInContest(ctx.table, who)));
}

/** Takes these characters out of those who may answer. When none is left, the action has its effect. */
export function closeAnswers(tx: Transaction, phase: PhaseAt<'answer'>, closed: readonly string[]): void {
  const open = phase.open.filter((who) => !closed.includes(who));
  const withdrawn = phase.said && closed.includes(phase.said.character);
  if (open.length) changeWar(tx, { phase: { ...phase, open, ...(withdrawn && UNSAID) } });
  else standUnanswered(tx, phase.attempt);
}

export const letStand = rule('words.let-stand', STEP, {
  check: (ctx, args) =>
    inWar(ctx, args, ({ phase }) =>
      refuseIf(
        phase.at !== 'answer' || !ownAnswerers(ctx, phase).length,
        msg('play-nobody-who', 'You play nobody who could answer now.'),
      ),
    ),
  decide(tx) {
    const { phase } = warOf(tx.table);
    if (phase.at === 'answer') closeAnswers(tx, phase, ownAnswerers(tx, phase));
  },
});
