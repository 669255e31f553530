import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, type Refusal, refuse, refuseIf } from '../../lib';
import {
  eachRole,
  MAIN_TRIALS,
  MAX_INHABITANTS,
  metIslands,
  type Plan,
  type Spot,
  spot,
  TRIALS,
  WAYS,
} from '../../model';
import {
  during,
  encounterOf,
  liveConflict,
  liveMotivations,
  marinersOf,
  noChoicePending,
  THE_FATES,
} from '../../state';
import { changeTerms, open } from '../conflict/stage.effects';
import { fillCrew, setSail } from '../crew/departure.commands';
import { checkGuards, optionsOf } from '../options/options.queries';
import { bringOnCast, planOfIsland, readOut, takeWay } from '../oracle/cards.effects';
import { generatePlan } from '../oracle/generate.queries';
import { checkWay, sentIn } from '../oracle/leading.commands';
import { keepPlanWithGm, landOn, planFrom, rollerOf } from '../oracle/plans.effects';
import { planHere, signsOf } from '../oracle/plans.queries';
import { checkDealt, withDealt } from '../oracle/signs.commands';
import { shuffledIslands } from '../oracle/signs.effects';
import { declarationOf, entering, trialOf, trialsOf, triedBy, wayOf } from '../oracle/trials.queries';
import { trialsAhead } from '../scores/pressure.effects';
import { mayLand, roomForFigures } from '../voyage/landfall.effects';
import { diceOfFates, waysOpen } from './stakes.queries';

const MARINERS = 3;
const REMEMBERED = 40;

function onlyAlone({ table }: RuleContext) {
  return refuseIf(table.seat.size > 1, 'That is for a player who sails alone.');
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

const meeting = {
  trial: z.enum(TRIALS),
  way: z.optional(z.enum(WAYS)),
  /** Whom to send. */
  mariner: z.optional(id),
  /** A motivation that he gives up, in place of the point that giving way would cost him. */
  forsakes: z.optional(id),
};

function checkChoice(ctx: RuleContext, args: z.infer<z.ZodMiniObject<typeof meeting>>): Refusal | null {
  const { trial, way = 'resist', mariner, forsakes } = args;
  const planned = planHere(ctx.table, ctx.actor);
  const posed = planned && trialOf(planned, trial);
  // A plan that has yet to be recovered has no ways in to choose from.
  if (!posed) return refuseIf(args.way ?? forsakes, 'Go on with the island first.');
  if (way !== 'resist' && !waysOpen(ctx.table, posed).includes(way)) return refuse('That way in is not open just now.');
  const mayForsake =
    way === 'yield' && trial !== 'moment' && liveMotivations(ctx.table).some(({ id }) => id === forsakes);
  return (
    refuseIf(forsakes && !mayForsake, 'Only Odysseus, in giving way, can give up a motivation that he still has.') ??
    checkWay(ctx, posed, way, mariner)
  );
}

/** Takes a way into one of the island's trials, and reads out its set-up if that is still to do. By default he resists. */
export const meetTrial = rule('alone.meet', meeting, {
  check: (ctx, args) =>
    onlyAlone(ctx) ??
    during(ctx, 'island') ??
    refuseIf(
      liveConflict(ctx.table) ?? encounterOf(ctx.table)?.taken ?? ctx.table.contest.size,
      'Finish the live conflict first.',
    ) ??
    noChoicePending(ctx) ??
    refuseIf(
      !trialsAhead(ctx.table).some(({ trial }) => trial === args.trial),
      `The Fates have no ${args.trial} in store just now.`,
    ) ??
    checkChoice(ctx, args),
  decide(tx, { trial, way = 'resist', mariner: named, forsakes }) {
    keepPlanWithGm(tx, true);
    const planned = planOfIsland(tx);
    const posed = planned && trialOf(planned, trial);
    if (!planned || !posed) return;
    tx.as(THE_FATES, () => readOut(tx, planned, posed));
    const mariner = sentIn(tx, trial, named);
    const [who, { figure }] = [triedBy(trial, way, mariner?.id), need(tx.table, 'encounter')];
    tx.clear('momentum');
    if (way === 'yield' || wayOf(posed, way).contest) {
      takeWay(tx, way, who, null);
      if (forsakes) tx.patch('encounter', 'encounter', { taken: { way, who, stage: null, forsakes } });
      return;
    }
    const id = open(tx, { ...declarationOf(posed, way, figure, who, mariner), breaks: null });
    takeWay(tx, way, who, id);
    const conflict = need(tx.table, 'conflict', id);
    const dice = diceOfFates(tx.table, posed, need(tx.table, 'character', who), need(tx.table, 'character', figure));
    const sides = eachRole((role) =>
      conflict[role].character === who
        ? { ...conflict[role], modifiers: dice.crew }
        : { ...conflict[role], modifiers: dice.fates, seat: THE_FATES },
    );
    changeTerms(tx, { ...conflict, ...sides }, null);
  },
});
