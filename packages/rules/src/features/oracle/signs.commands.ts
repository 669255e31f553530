import * as z from 'zod/mini';
import { type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, type Refusal, refuseIf } from '../../lib';
import { MAX_INHABITANTS, metIslands, type Plan, spot } from '../../model';
import { notOver } from '../../state';
import { mayLand, roomForFigures } from '../voyage/landfall.effects';
import { keepPlan } from './plans.commands';
import { landOn, planFrom } from './plans.effects';
import { signsOf } from './plans.queries';
import { dealSigns } from './signs.effects';

/** Deals the actor three islands, in private, in place of any that they had. */
export const askForSigns = rule(
  'oracle.deal',
  { met: metIslands },
  { whilePaused: true, check: notOver, decide: (tx, { met = [] }) => dealSigns(tx, met) },
);

export function checkDealt({ table, actor }: RuleContext, source: string): Refusal | null {
  const isDealt = signsOf(table, actor)?.some((choice) => choice.source === source);
  return refuseIf(!isDealt, msg('island-not-among', 'That island is not among your signs.'));
}

/** The host may have taken its pack away since it was dealt. The signs are then dealt again. */
export function withDealt(tx: Transaction, source: string, use: (plan: Plan) => void): void {
  const plan = planFrom(tx, source);
  if (plan) use(plan);
  else dealSigns(tx, []);
}

export const landBySign = rule(
  'oracle.land',
  { source: id, spot: z.optional(spot) },
  {
    check: (ctx, { source }) => mayLand(ctx) ?? checkDealt(ctx, source) ?? roomForFigures(ctx, MAX_INHABITANTS),
    decide: (tx, { source, spot }) => withDealt(tx, source, (plan) => landOn(tx, plan, spot)),
  },
);

/** Makes one of the actor's signs their draft, to read and change before landfall. */
export const takeBySign = rule(
  'oracle.take',
  { source: id },
  {
    whilePaused: true,
    check: (ctx, { source }) => notOver(ctx) ?? checkDealt(ctx, source),
    decide: (tx, { source }) => withDealt(tx, source, (plan) => keepPlan.decide(tx, plan)),
  },
);
