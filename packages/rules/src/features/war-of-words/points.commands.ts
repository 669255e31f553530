import * as z from 'zod/mini';
import { rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, labelled, type Message, msg, optionalLine, type Refusal, refuse, refuseIf, signed } from '../../lib';
import type { Edge, War } from '../../model/records/war-of-words';
import { gmOnly } from '../../state';
import { tellDeed } from '../contest/contest.effects';
import { changeFighters, changeTerms, giveEdge } from './rounds.effects';
import { actsFor, fighterOf, inWar, isFighting, isSpeaking, nameOf, onSide, TERMS, warOf } from './war.queries';

export const USES = ['step', 'success', 'side-step', 'side-success'] as const;
export type Use = (typeof USES)[number];

/** Advantages and disadvantages have the same prices. */
export const PRICES: Record<Use, { cost: number; on: Edge['on']; wholeSide: boolean }> = {
  step: { cost: 1, on: 'steps', wholeSide: false },
  success: { cost: 2, on: 'successes', wholeSide: false },
  'side-step': { cost: 2, on: 'steps', wholeSide: true },
  'side-success': { cost: 3, on: 'successes', wholeSide: true },
};

export type Purse = 'advantages' | 'disadvantages';

/** Such as “−1 step for the whole side”. */
export function effectOf(purse: Purse, use: Use): Message {
  const { on, wholeSide } = PRICES[use];
  const change =
    on === 'steps'
      ? msg('step', '{amount} step', { amount: signed(purse === 'advantages' ? 1 : -1) })
      : msg('success', '{amount} success', { amount: signed(purse === 'advantages' ? 1 : -1) });
  return wholeSide ? msg('whole-side', '{change} for the whole side', { change }) : change;
}

const spending = { ...TERMS, character: id, use: z.enum(USES), reason: optionalLine(msg('reason', 'A reason'), 200) };
type Spending = { character: string; use: Use; reason: string };

function checkPrice(table: Table, war: War, purse: Purse, { character, use, reason }: Spending): Refusal | null {
  if (!isFighting(war, character))
    return refuse(msg('character-not-war', 'That character is not in this war of words.'));
  const { cost, wholeSide } = PRICES[use];
  const held = fighterOf(war, character)[purse];
  const price =
    purse === 'advantages'
      ? msg('advantages-3', '{cost, plural, one {# advantage} other {# advantages}}', { cost })
      : msg('disadvantages-3', '{cost, plural, one {# disadvantage} other {# disadvantages}}', { cost });
  return (
    refuseIf(!isSpeaking(war.phase), msg('points-spent-before', 'Points are spent before a roll.')) ??
    refuseIf(
      held < cost,
      held
        ? msg('costs', 'That costs {price}, and {name} has {held}.', { price, name: nameOf(table, character), held })
        : msg('costs-none', 'That costs {price}, and {name} has none.', { price, name: nameOf(table, character) }),
    ) ??
    refuseIf(wholeSide && !reason, msg('effect-whole-side', 'An effect on a whole side needs a reason in the story.'))
  );
}

function pay(tx: Transaction, purse: Purse, { character, use, reason }: Spending): void {
  const war = warOf(tx.table);
  const fighter = fighterOf(war, character);
  const { cost, on, wholeSide } = PRICES[use];
  const boon: Edge = { from: wholeSide ? 'side' : 'advantage', on, by: 1 };
  changeFighters(tx, [character], (was) => ({ [purse]: was[purse] - cost }));
  giveEdge(
    tx,
    wholeSide ? onSide(war, fighter.side) : [fighter],
    purse === 'advantages' ? boon : { from: 'disadvantage', on, by: -1 },
  );
  changeTerms(tx);
  if (!wholeSide) return;
  const name = nameOf(tx.table, character);
  const who =
    purse === 'advantages'
      ? msg('spends-advantages', '{name} {name, select, many {spend} other {spends}} {cost} advantages', { name, cost })
      : msg('gm-spends-disadvantages', 'The GM spends {cost} of {name}’s disadvantages', { cost, name });
  tellDeed(tx, labelled(who, effectOf(purse, use)), [{ dice: [], text: reason }]);
}

export const spendAdvantages = rule('words.spend', spending, {
  check: (ctx, args) =>
    inWar(ctx, args, (war) => actsFor(ctx, war, args.character) ?? checkPrice(ctx.table, war, 'advantages', args)),
  decide: (tx, args) => pay(tx, 'advantages', args),
});

export const spendDisadvantages = rule('words.hinder', spending, {
  check: (ctx, args) =>
    gmOnly(ctx, msg('only-gm-spend', 'Only the GM can spend disadvantages.')) ??
    inWar(ctx, args, (war) => checkPrice(ctx.table, war, 'disadvantages', args)),
  decide: (tx, args) => pay(tx, 'disadvantages', args),
});
