import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import type { Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id, optionalLine } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { type Attempt, hurt, MAX_POINTS, type PhaseAt, type War } from '../../model/records/war-of-words';
import { record } from '../../state/passages.effects';
import { tellDeed } from '../contest/contest.effects';
import { inflict, roomForInjury } from './injuries.commands';
import { goOn, markBox } from './outcome.effects';
import { changeFighters } from './rounds.effects';
import { actsFor, alliesOf, fighterOf, inWar, isFighting, nameOf, STEP, warOf } from './war.queries';

const purchase = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('box') }),
  z.strictObject({ type: z.literal('advantage'), ally: id }),
  z.strictObject({ type: z.literal('injury'), injury: hurt }),
  z.strictObject({ type: z.literal('effect'), words: optionalLine('An effect', 400) }),
  /** Gives up all that is left. */
  z.strictObject({ type: z.literal('nothing') }),
]);
export type Purchase = z.infer<typeof purchase>;

function checkPurchase(table: Table, war: War, { attempt, boxed }: PhaseAt<'surplus'>, buys: Purchase): Refusal | null {
  switch (buys.type) {
    case 'box':
      return refuseIf(boxed, 'One action never marks a third box.');
    case 'advantage':
      return refuseIf(
        !alliesOf(war, attempt.character).some(({ id }) => id === buys.ally),
        'That advantage must go to an ally.',
      );
    case 'injury':
      return attempt.target && isFighting(war, attempt.target)
        ? roomForInjury(table, attempt.target)
        : refuse('Only a targeted character can be injured.');
    case 'effect':
    case 'nothing':
      return null;
  }
}

function deliver(draft: Draft, { character, target }: Attempt, buys: Purchase): void {
  const name = nameOf(draft.table, character);
  switch (buys.type) {
    case 'box':
      markBox(draft, fighterOf(warOf(draft.table), character).side);
      tellDeed(draft, `${name} marks a second box`);
      return;
    case 'advantage':
      changeFighters(draft, [buys.ally], ({ advantages }) => ({ advantages: Math.min(MAX_POINTS, advantages + 1) }));
      draft.notice('conflict', `${name} wins an advantage for ${nameOf(draft.table, buys.ally)}.`);
      return;
    case 'injury':
      if (target) draft.notice('conflict', inflict(draft, target, buys.injury));
      return;
    case 'effect':
      if (buys.words) record(draft, 'free', buys.words, name);
      else draft.notice('conflict', `${name} tells of a further effect.`);
      return;
    case 'nothing':
      return;
  }
}

/** Spends one surplus success. */
export const buy = rule(
  'words.buy',
  { ...STEP, buys: purchase },
  {
    check: (scene, args) =>
      inWar(scene, args, (war) =>
        war.phase.at === 'surplus'
          ? (actsFor(scene, war, war.phase.attempt.character) ?? checkPurchase(scene.table, war, war.phase, args.buys))
          : refuse('There is no success to spare.'),
      ),
    decide(draft, { buys }) {
      const { phase } = warOf(draft.table);
      if (phase.at !== 'surplus') return;
      deliver(draft, phase.attempt, buys);
      goOn(draft, phase.attempt, buys.type === 'nothing' ? 0 : phase.left - 1, phase.boxed || buys.type === 'box');
    },
  },
);
