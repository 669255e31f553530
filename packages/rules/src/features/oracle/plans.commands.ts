import * as z from 'zod/mini';
import { need, rule } from '../../engine';
import { msg, type Refusal, refuse, refuseIf } from '../../lib';
import { faultsOfPlan, finishedPlan, type Plan, plan as roughPlan, spot } from '../../model';
import { during, gmOnly, islandOf, notOver } from '../../state';
import { enter, mayLand, roomForFigures } from '../voyage/landfall.effects';
import { generatePlan } from './generate.queries';
import { drawPlanHere, keepPlanWithGm, landOn, rollerOf } from './plans.effects';
import { figuresHere, planHere, preparedPlanOf } from './plans.queries';

const INHABITANTS = 3;

function posed(plan: Plan): Refusal | null {
  const [fault] = faultsOfPlan(plan);
  return fault ? refuse(fault.message) : null;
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
      const { figures } = landOn(tx, plan, spot);
      if (!offstage) enter(tx, ...plan.inhabitants.map((sheet, place) => ({ ...sheet, id: figures[place] })));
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
        gmOnly(ctx, msg('only-gm-draw', 'Only the GM can draw a plan for the island.')) ??
        during(ctx, 'island') ??
        refuseIf(planHere(table, actor), msg('island-already-plan', 'This island already has a plan.')) ??
        (figuresHere(table).length ? null : roomForFigures(ctx, INHABITANTS))
      );
    },
    decide(tx) {
      const island = islandOf(tx.table);
      if (!island) return;
      keepPlanWithGm(tx, true);
      if (tx.table.omen.has(island.id)) return;
      if (figuresHere(tx.table).length === 0) {
        enter(tx, ...generatePlan(rollerOf(tx)).inhabitants);
        // Taking them back would leave a plan that nobody could pose.
        tx.drawn = true;
      }
      tx.put(drawPlanHere(tx, island, figuresHere(tx.table)));
    },
  },
);

/** Changes the plan of the island where the ship is. An inhabitant who has come on stays who they are. */
export const revisePlan = rule('oracle.revise', finishedPlan, {
  whilePaused: true,
  check(ctx, plan) {
    const planned = planHere(ctx.table, ctx.actor);
    return (
      gmOnly(ctx, msg('only-gm-change-island', 'Only the GM can change the island’s plan.')) ??
      refuseIf(!planned, msg('island-no-plan', 'This island has no plan.')) ??
      posed(plan) ??
      refuseIf(
        plan.inhabitants.length < (planned?.figures.length ?? 0),
        msg('after-landfall-inhabitant', 'After landfall, an inhabitant cannot be left out.'),
      )
    );
  },
  epithets: (_, { inhabitants }) => inhabitants.flatMap(({ epithets }) => epithets),
  decide(tx, plan) {
    const planned = planHere(tx.table, tx.actor);
    const figures = plan.inhabitants.map((_, place) => planned?.figures[place] ?? tx.env.newId());
    if (planned) tx.put({ ...planned, plan, figures });
  },
});
