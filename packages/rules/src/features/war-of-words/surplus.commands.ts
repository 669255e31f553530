import * as z from 'zod/mini';
import { rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, optionalLine, type Refusal, refuse, refuseIf } from '../../lib';
import { type Attempt, hurt, MAX_POINTS, type PhaseAt, type War } from '../../model/records/war-of-words';
import { logPassage } from '../../state';
import { tellDeed } from '../contest/contest.effects';
import { inflict, roomForInjury } from './injuries.commands';
import { goOn, markBox } from './outcome.effects';
import { changeFighters } from './rounds.effects';
import { actsFor, alliesOf, fighterOf, inWar, isFighting, nameOf, STEP, warOf } from './war.queries';

const purchase = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('box') }),
  z.strictObject({ type: z.literal('advantage'), ally: id }),
  z.strictObject({ type: z.literal('injury'), injury: hurt }),
  z.strictObject({ type: z.literal('effect'), words: optionalLine(msg('effect', 'An effect'), 400) }),
  /** Gives up all that is left. */
  z.strictObject({ type: z.literal('nothing') }),
]);
export type Purchase = z.infer<typeof purchase>;

function checkPurchase(table: Table, war: War, { attempt, boxed }: PhaseAt<'surplus'>, buys: Purchase): Refusal | null {
  switch (buys.type) {
    case 'box':
      return refuseIf(boxed, msg('one-action-never', 'One action never marks a third box.'));
    case 'advantage':
      return refuseIf(
        !alliesOf(war, attempt.character).some(({ id }) => id === buys.ally),
        msg('advantage-must-go', 'That advantage must go to an ally.'),
      );
    case 'injury':
      return attempt.target && isFighting(war, attempt.target)
        ? roomForInjury(table, attempt.target)
        : refuse(msg('only-targeted-character', 'Only a targeted character can be injured.'));
    case 'effect':
    case 'nothing':
      return null;
  }
}

function deliver(tx: Transaction, { character, target }: Attempt, buys: Purchase): void {
  const name = nameOf(tx.table, character);
  switch (buys.type) {
    case 'box':
      markBox(tx, fighterOf(warOf(tx.table), character).side);
      tellDeed(tx, msg('marks-second-box', '{name} {name, select, many {mark} other {marks}} a second box', { name }));
      return;
    case 'advantage':
      changeFighters(tx, [buys.ally], ({ advantages }) => ({ advantages: Math.min(MAX_POINTS, advantages + 1) }));
      tx.notice(
        'conflict',
        msg('wins-advantage', '{name} {name, select, many {win} other {wins}} an advantage for {ally}.', {
          name,
          ally: nameOf(tx.table, buys.ally),
        }),
      );
      return;
    case 'injury':
      if (target) tx.notice('conflict', inflict(tx, target, buys.injury));
      return;
    case 'effect':
      if (buys.words) logPassage(tx, 'free', buys.words, name);
      else
        tx.notice(
          'conflict',
          msg('tells-further-effect', '{name} {name, select, many {tell} other {tells}} of a further effect.', {
            name,
          }),
        );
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
    check: (ctx, args) =>
      inWar(ctx, args, (war) =>
        war.phase.at === 'surplus'
          ? (actsFor(ctx, war, war.phase.attempt.character) ?? checkPurchase(ctx.table, war, war.phase, args.buys))
          : refuse(msg('no-success-spare', 'There is no success to spare.')),
      ),
    decide(tx, { buys }) {
      const { phase } = warOf(tx.table);
      if (phase.at !== 'surplus') return;
      deliver(tx, phase.attempt, buys);
      goOn(tx, phase.attempt, buys.type === 'nothing' ? 0 : phase.left - 1, phase.boxed || buys.type === 'box');
    },
  },
);
