import * as z from 'zod/mini';
import { need, rule } from '../../engine';
import { type Refusal, refuseIf } from '../../lib';
import { finishedPlan, type Plan, plan as roughPlan, spot, TRIALS } from '../../model';
import { during, gmOnly, isAlone, islandOf, notOver } from '../../state';
import { enter, land, mayLand, roomForFigures } from '../voyage/landfall.effects';
import { generatePlan } from './generate.queries';
import { drawPlanHere } from './plans.effects';
import { figuresHere, planHere, preparedPlanOf } from './plans.queries';

const INHABITANTS = 3;

function posed(plan: Plan): Refusal | null {
  const loose = TRIALS.find((kind) => plan[kind].by >= plan.inhabitants.length);
  return refuseIf(loose, `The ${loose} must come from one of the inhabitants.`);
}

export const keepPlan = rule('oracle.keep', roughPlan.shape, {
  whilePaused: true,
  check: (ctx, plan) => notOver(ctx) ?? posed(plan),
  decide(tx, plan) {
    const { holder } = need(tx.table, 'seat', tx.actor);
    tx.put({ kind: 'omen', id: preparedPlanOf(tx.table, tx.actor)?.id ?? holder, holder, plan, figures: [] });
  },
});

/** Having no draft is no fault: the browser that asks may not know yet whether its own was kept. */
export const discardPlan = rule(
  'oracle.discard',
  {},
  {
    whilePaused: true,
    whenFull: true,
    check: () => null,
    decide(tx) {
      const planned = preparedPlanOf(tx.table, tx.actor);
      if (planned) tx.remove(planned);
    },
  },
);

/** With `offstage`, the inhabitants wait to be brought on one at a time. */
export const acceptPlan = rule(
  'oracle.accept',
  { ...finishedPlan, spot: z.optional(spot), offstage: z.optional(z.boolean()) },
  {
    check: (ctx, plan) => mayLand(ctx) ?? posed(plan) ?? roomForFigures(ctx, plan.inhabitants.length),
    epithets: (_, { inhabitants }) => inhabitants.flatMap(({ epithets }) => epithets),
    decide(tx, { spot, offstage, ...plan }) {
      discardPlan.decide(tx, {});
      const island = land(tx, { name: plan.name, text: plan.text, spot });
      const figures = offstage
        ? plan.inhabitants.map(() => tx.env.newId())
        : enter(tx, ...plan.inhabitants).map(({ id }) => id);
      tx.put({ kind: 'omen', id: island, holder: need(tx.table, 'seat', tx.actor).holder, plan, figures });
    },
  },
);

/** For an island that has no plan. If nobody lives there yet, the oracle brings on inhabitants too. */
export const drawPlan = rule(
  'oracle.draw',
  {},
  {
    check(ctx) {
      const { table, actor } = ctx;
      return (
        gmOnly(ctx, 'draw a plan for the island') ??
        during(ctx, 'island') ??
        refuseIf(planHere(table, actor), 'This island already has a plan.') ??
        refuseIf(
          isAlone(table) && table.trials.get('trials')?.island === islandOf(table)?.id,
          'The Fates have their own plans for this island.',
        ) ??
        (figuresHere(table).length ? null : roomForFigures(ctx, INHABITANTS))
      );
    },
    decide(tx) {
      const island = islandOf(tx.table);
      if (!island) return;
      if (figuresHere(tx.table).length === 0) {
        enter(tx, ...generatePlan(tx.table, tx.env.pick).inhabitants);
        // Taking them back would leave a plan that nobody could pose.
        tx.drawn = true;
      }
      tx.put(drawPlanHere(tx, island, figuresHere(tx.table)));
    },
  },
);
