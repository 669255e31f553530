import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { type Refusal, refuseIf } from '../../lib/refusal';
import { finishedPlan, type Plan, plan as roughPlan, TRIALS } from '../../model/records/oracle';
import { spot } from '../../model/records/spot';
import { during, islandOf, notOver } from '../../state/phases.queries';
import { gmOnly, isAlone } from '../../state/seats.queries';
import { enter, land, mayLand, roomForFigures } from '../voyage/landfall.effects';
import { consult } from './generate.queries';
import { drawOmen } from './plans.effects';
import { draftOf, figuresHere, omenHere } from './plans.queries';

const INHABITANTS = 3;

function posed(plan: Plan): Refusal | null {
  const loose = TRIALS.find((kind) => plan[kind].by >= plan.inhabitants.length);
  return refuseIf(loose, `The ${loose} must come from one of the inhabitants.`);
}

export const keepPlan = rule('oracle.keep', roughPlan.shape, {
  check: (scene, plan) => notOver(scene) ?? posed(plan),
  decide(draft, plan) {
    const { holder } = need(draft.table, 'seat', draft.actor);
    draft.put({ kind: 'omen', id: draftOf(draft.table, draft.actor)?.id ?? holder, holder, plan, figures: [] });
  },
});

/** Having no draft is no fault: the browser that asks may not know yet whether its own was kept. */
export const discardPlan = rule(
  'oracle.discard',
  {},
  {
    check: () => null,
    decide(draft) {
      const omen = draftOf(draft.table, draft.actor);
      if (omen) draft.remove(omen);
    },
  },
);

export const acceptPlan = rule(
  'oracle.accept',
  { ...finishedPlan, spot: z.optional(spot) },
  {
    check: (scene, plan) => mayLand(scene) ?? posed(plan) ?? roomForFigures(scene, plan.inhabitants.length),
    epithets: (_, { inhabitants }) => inhabitants.flatMap(({ epithets }) => epithets),
    decide(draft, { spot, ...plan }) {
      discardPlan.decide(draft, {});
      const island = land(draft, { name: plan.name, text: plan.text, spot });
      const figures = enter(draft, ...plan.inhabitants).map(({ id }) => id);
      draft.put({ kind: 'omen', id: island, holder: need(draft.table, 'seat', draft.actor).holder, plan, figures });
    },
  },
);

/** For an island that has no plan. If nobody lives there yet, the oracle brings on inhabitants too. */
export const drawPlan = rule(
  'oracle.draw',
  {},
  {
    check(scene) {
      const { table, actor } = scene;
      return (
        gmOnly(scene, 'draw a plan for the island') ??
        during(scene, 'island') ??
        refuseIf(omenHere(table, actor), 'This island already has a plan.') ??
        refuseIf(
          isAlone(table) && table.trials.get('trials')?.island === islandOf(table)?.id,
          'The Fates have their own plans for this island.',
        ) ??
        (figuresHere(table).length ? null : roomForFigures(scene, INHABITANTS))
      );
    },
    decide(draft) {
      const island = islandOf(draft.table);
      if (!island) return;
      if (figuresHere(draft.table).length === 0) {
        enter(draft, ...consult(draft.table, draft.env.pick).inhabitants);
        // Taking them back would leave a plan that nobody could pose.
        draft.drawn = true;
      }
      draft.put(drawOmen(draft, island, figuresHere(draft.table)));
    },
  },
);
