import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import type { Draft } from '../../engine/transaction';
import { refuse, refuseIf } from '../../lib/refusal';
import { type PhaseAt, type Statement, statement } from '../../model/records/war-of-words';
import { record } from '../../state/passages.effects';
import { isGm, speaksFor } from '../../state/seats.queries';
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
  seatOf,
  speakersOf,
  TERMS,
  warOf,
} from './war.queries';

function rollStatement(draft: Draft, said: Statement): void {
  const war = warOf(draft.table);
  const { character } = said;
  const action = actionOf(draft.table, war, said);
  const { name, verb, equipment, automatic, difficulty } = action;
  if (!verb) return;
  // A verb die that has been dropped cannot be rolled twice, so no second action is spent on it.
  const cost = said.doubled && verb.sides ? 2 : 1;
  const thrown = (die: NonNullable<Action['verb']>, times: number) => ({
    ...die,
    faces: Array.from({ length: die.sides ? times : 0 }, () => draft.die(die.sides)),
  });
  const cast = { character, name, verb: thrown(verb, cost), equipment: equipment && thrown(equipment, 1), automatic };

  record(draft, 'free', action.sentence, nameOf(draft.table, character));
  changeFighters(draft, [character], ({ actions }) => ({ actions: actions - cost, edges: [] }));
  if (said.drawsFire) giveEdge(draft, alliesOf(war, character), { from: 'cover', on: 'steps', by: 1 });
  if (war.phase.at === 'action') countTurn(draft, character);
  const aim = { target: action.target?.character ?? null, task: action.task?.id ?? null };
  const attempt = war.phase.at === 'answer' ? war.phase.attempt : { character, name, ...aim, difficulty, successes: 0 };
  if (new Set(cast.verb.faces).size > 1) enter(draft, { at: 'choice', attempt, cast });
  else countRoll(draft, attempt, cast, 0);
}

/** Puts an action or an answer on the table, or revises it. Where the GM has nothing to say, it is rolled at once. */
export const declareAction = rule(
  'words.declare',
  { ...STEP, ...statement.shape },
  {
    check: (scene, args) =>
      inWar(scene, args, (war) => {
        const { phase } = war;
        if (!isSpeaking(phase)) return refuse('It is not the time for a sentence.');
        const may = speakersOf(phase);
        const speaker = phase.said?.character ?? args.character;
        return (
          actsFor(scene, war, args.character) ??
          refuseIf(!may.includes(args.character), `It is not for ${nameOf(scene.table, args.character)} to act now.`) ??
          refuseIf(speaker !== args.character, `${nameOf(scene.table, speaker)} is already answering.`) ??
          actionOf(scene.table, war, args).refusal
        );
      }),
    decide(draft, { contest: _contest, step: _step, ...said }) {
      const war = warOf(draft.table);
      if (rollsAtOnce(draft, war)) rollStatement(draft, said);
      else if (isSpeaking(war.phase)) changeTerms(draft, { phase: { ...war.phase, said, allowed: false } });
    },
  },
);

export const rollAction = rule('words.roll', TERMS, {
  check: (scene, args) =>
    inWar(scene, args, (war) => {
      const { phase } = war;
      if (!isSpeaking(phase) || !phase.said) return refuse('There is no sentence to roll.');
      return (
        actsFor(scene, war, phase.said.character) ??
        actionOf(scene.table, war, phase.said).refusal ??
        refuseIf(awaitsGm(scene, war, phase) && !isGm(scene), 'The GM is weighing that sentence.')
      );
    }),
  decide(draft) {
    const { phase } = warOf(draft.table);
    if (isSpeaking(phase) && phase.said) rollStatement(draft, phase.said);
  },
});

export const keepDie = rule(
  'words.keep',
  { ...STEP, die: z.literal([0, 1]) },
  {
    check: (scene, args) =>
      inWar(scene, args, (war) =>
        war.phase.at === 'choice' ? actsFor(scene, war, war.phase.cast.character) : refuse('There is no die to keep.'),
      ),
    decide(draft, { die }) {
      const { phase } = warOf(draft.table);
      if (phase.at === 'choice') countRoll(draft, phase.attempt, phase.cast, die);
    },
  },
);

export const pass = rule('words.pass', STEP, {
  check: (scene, args) =>
    inWar(scene, args, (war) =>
      war.phase.at === 'action' ? actsFor(scene, war, war.phase.character) : refuse('There is no turn to pass.'),
    ),
  decide(draft) {
    const { phase } = warOf(draft.table);
    if (phase.at !== 'action') return;
    changeFighters(draft, [phase.character], ({ actions }) => ({ actions: actions - 1 }));
    countTurn(draft, phase.character);
    draft.notice('conflict', `${nameOf(draft.table, phase.character)} passes.`);
    nextTurn(draft);
  },
});

/** Those who may answer, and for whom the actor speaks. */
function ownAnswerers(scene: Scene, { open }: PhaseAt<'answer'>): string[] {
  return open.filter((who) => speaksFor(scene, seatOf(scene.table, who)));
}

/** Takes these characters out of those who may answer. When none is left, the action has its effect. */
export function closeAnswers(draft: Draft, phase: PhaseAt<'answer'>, closed: readonly string[]): void {
  const open = phase.open.filter((who) => !closed.includes(who));
  const withdrawn = phase.said && closed.includes(phase.said.character);
  if (open.length) changeWar(draft, { phase: { ...phase, open, ...(withdrawn && UNSAID) } });
  else standUnanswered(draft, phase.attempt);
}

export const letStand = rule('words.let-stand', STEP, {
  check: (scene, args) =>
    inWar(scene, args, ({ phase }) =>
      refuseIf(phase.at !== 'answer' || !ownAnswerers(scene, phase).length, 'You play nobody who could answer now.'),
    ),
  decide(draft) {
    const { phase } = warOf(draft.table);
    if (phase.at === 'answer') closeAnswers(draft, phase, ownAnswerers(draft, phase));
  },
});
