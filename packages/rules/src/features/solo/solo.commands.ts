import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, refuseIf } from '../../lib';
import { MAIN_TRIALS, MAX_INHABITANTS, metIslands, type Plan, type Spot, spot } from '../../model';
import { during, marinersOf, THE_FATES } from '../../state';
import { fillCrew, setSail } from '../crew/departure.commands';
import { checkGuards, optionsOf } from '../options/options.queries';
import { bringOnCast } from '../oracle/cards.effects';
import { generatePlan } from '../oracle/generate.queries';
import { landOn, planFrom, rollerOf } from '../oracle/plans.effects';
import { signsOf } from '../oracle/plans.queries';
import { checkDealt, withDealt } from '../oracle/signs.commands';
import { shuffledIslands } from '../oracle/signs.effects';
import { entering, trialsOf } from '../oracle/trials.queries';
import { mayLand, roomForFigures } from '../voyage/landfall.effects';

const MARINERS = 3;
const REMEMBERED = 40;

export function onlyAlone({ table }: RuleContext) {
  return refuseIf(table.seat.size > 1, msg('player-who-sails', 'That is for a player who sails alone.'));
}

function landAlone(tx: Transaction, plan: Plan, spot?: Spot): void {
  const planned = landOn(tx, plan, spot, THE_FATES);
  bringOnCast(tx, entering(tx.table, planned, 'landfall'));
  const ahead = trialsOf(planned).map(({ kind, figure }) => ({ trial: kind, figure }));
  const goals = plan.source ? [] : MAIN_TRIALS.map((kind) => plan[kind].goal);
  const heard = [...(tx.table.trials.get('trials')?.heard ?? []), ...goals].slice(-REMEMBERED);
  tx.put({ kind: 'trials', id: 'trials', island: planned.id, ahead, heard, edge: null, used: [] });
  // The island was drawn, and taking it back would be a way to draw again.
  tx.drawn = true;
}

/** When the packs have no island left, one is rolled. */
function drawIsland(tx: Transaction, met: readonly string[] = []): Plan {
  const [first] = signsOf(tx.table, tx.actor) ?? shuffledIslands(tx, met);
  return planFrom(tx, first?.source) ?? generatePlan(rollerOf(tx));
}

/** Makes up whatever the crew lacks, sets sail, and comes to the first island. */
export const beginAlone = rule(
  'alone.begin',
  { met: metIslands },
  {
    check: (ctx) =>
      onlyAlone(ctx) ?? during(ctx, 'crew') ?? checkGuards(ctx, setSail, {}) ?? roomForFigures(ctx, MAX_INHABITANTS),
    epithets: setSail.epithets,
    decide(tx, { met }) {
      const { marinersEach } = need(tx.table, 'voyage');
      if (marinersOf(tx.table).length === 0)
        tx.patch('voyage', 'voyage', { marinersEach: Math.max(marinersEach, MARINERS) });
      fillCrew.decide(tx, {});
      // The options shape a crew only while it is in port.
      for (const option of optionsOf(tx.table)) option.follow?.(tx);
      setSail.decide(tx, {});
      landAlone(tx, drawIsland(tx, met));
    },
  },
);

/** `source` is one of the actor's signs. Without it, the Fates choose. */
export const sailOn = rule(
  'alone.sail-on',
  { spot: z.optional(spot), source: z.optional(id) },
  {
    check: (ctx, { source }) =>
      onlyAlone(ctx) ??
      mayLand(ctx) ??
      (source ? checkDealt(ctx, source) : null) ??
      roomForFigures(ctx, MAX_INHABITANTS),
    decide: (tx, { spot, source }) =>
      source ? withDealt(tx, source, (plan) => landAlone(tx, plan, spot)) : landAlone(tx, drawIsland(tx), spot),
  },
);
