import * as z from 'zod/mini';
import type { RuleContext } from '../../engine';
import { apply, need, rule } from '../../engine';
import type { Refusal } from '../../lib';
import { count, parse, refuse, refuseIf } from '../../lib';
import type { Figure, PlanRecord, TrialKind } from '../../model';
import { figureSheet, hash, TRIALS } from '../../model';
import { during, giveSpotlight, gmOnly, islandOf, logPassage, odysseusOf, updateVisit, visitOf } from '../../state';
import { precheck } from '../checks/checks.queries';
import { declare } from '../conflict/declare.commands';
import { enter, roomForFigures } from '../voyage/landfall.effects';
import { declarationOf, planHere, setUpOf } from './plans.queries';

function withPlan(ctx: RuleContext, check: (planned: PlanRecord) => Refusal | null): Refusal | null {
  const planned = planHere(ctx.table, ctx.actor);
  return (
    gmOnly(ctx, 'play the island’s plan') ??
    during(ctx, 'island') ??
    (planned ? check(planned) : refuse('This island has no plan.'))
  );
}

function planOf({ table }: RuleContext): PlanRecord {
  return need(table, 'omen', islandOf(table)?.id);
}

/** The sheet of an inhabitant who has yet to come on. */
function waiting({ table }: RuleContext, { plan, figures }: PlanRecord, place: number) {
  const [sheet, id] = [parse(figureSheet, plan.inhabitants[place]).value, figures[place]];
  return sheet && id && !table.character.has(id) ? [{ ...sheet, id }] : [];
}

export const bringOnInhabitant = rule(
  'oracle.bring-on',
  { inhabitant: count },
  {
    check: (ctx, { inhabitant }) =>
      withPlan(
        ctx,
        (planned) =>
          refuseIf(waiting(ctx, planned, inhabitant).length === 0, 'That inhabitant is not waiting to come on.') ??
          roomForFigures(ctx, 1),
      ),
    decide: (tx, { inhabitant }) => void enter(tx, ...waiting(tx, planOf(tx), inhabitant)),
  },
);

/** The table as it will be once a trial's figure has come on, so that the declaration can be checked before they have. */
function withFigureOn(ctx: RuleContext, planned: PlanRecord, trial: TrialKind): RuleContext {
  const arrivals = waiting(ctx, planned, planned.plan[trial].by).map(({ id, name, status }) => ({
    put: {
      kind: 'character',
      type: 'figure',
      id,
      name,
      status,
      order: 0,
      seat: ctx.actor,
      epithets: [],
      vulnerabilities: [],
      present: true,
      lost: null,
    } satisfies Figure,
  }));
  return { ...ctx, table: apply(ctx.table, arrivals) };
}

/**
 * Brings on a trial's figure and reads out its set-up, unless those are done. With `declares` it then declares the
 * conflict, as the GM's word. Without, the spotlight goes to whoever plays Odysseus.
 */
export const poseTrial = rule(
  'oracle.pose',
  { trial: z.enum(TRIALS), declares: z.boolean(), commitment: z.optional(hash) },
  {
    needsStage: true,
    check: (ctx, { trial, declares }) =>
      withPlan(
        ctx,
        (planned) =>
          roomForFigures(ctx, waiting(ctx, planned, planned.plan[trial].by).length) ??
          (declares
            ? precheck(withFigureOn(ctx, planned, trial), declare, declarationOf(planned, trial))
            : refuseIf(visitOf(ctx.table).read.includes(trial), 'That has been read out.')),
      ),
    decide(tx, { trial, declares, commitment }) {
      const planned = planOf(tx);
      const { by } = planned.plan[trial];
      for (const sheet of waiting(tx, planned, by)) enter(tx, sheet);
      if (!visitOf(tx.table).read.includes(trial)) logPassage(tx, 'free', setUpOf(planned.plan, trial));
      const marked = (trials: TrialKind[]) => TRIALS.filter((kind) => kind === trial || trials.includes(kind));
      updateVisit(tx, ({ read, posed }) => ({ read: marked(read), posed: declares ? marked(posed) : posed }));
      const { seat } = odysseusOf(tx.table);
      if (declares) declare.decide(tx, { ...declarationOf(planned, trial), ready: true, commitment });
      else if (seat !== tx.actor) giveSpotlight(tx, seat);
    },
  },
);
