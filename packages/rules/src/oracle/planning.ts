import * as z from 'zod/mini';
import { spot } from '../chart/spot';
import { type Refusal, refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { need } from '../table/table';
import { enter, land, mayLand, roomForFigures } from '../voyage/landing';
import { notOver } from '../voyage/phases';
import { draftOf } from './omens';
import { finishedPlan, type Plan, plan as roughPlan, TRIALS } from './records';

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
