import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { refuseIf } from '../../lib';
import { type Spot, spot, TRIALS } from '../../model';
import { during, liveConflict, logPassage, noChoicePending, ODYSSEUS, THE_FATES } from '../../state';
import { open } from '../conflict/stage.effects';
import { fillCrew, setSail } from '../crew/departure.commands';
import { checkGuards, optionsOf } from '../options/options.queries';
import { generatePlan } from '../oracle/generate.queries';
import { STAKES } from '../oracle/plans.queries';
import { nextTrial } from '../scores/trials.effects';
import { enter, land, mayLand, roomForFigures } from '../voyage/landfall.effects';

const INHABITANTS = 3;
const REMEMBERED = 40;

function onlyAlone({ table }: RuleContext) {
  return refuseIf(table.seat.size > 1, 'That is for a player who sails alone.');
}

function landOnOracle(tx: Transaction, spot?: Spot): void {
  const plan = generatePlan(tx.table, tx.env.pick);
  const island = land(tx, { name: plan.name, text: plan.text, spot }, THE_FATES);
  const figures = enter(tx, ...plan.inhabitants);
  const ahead = TRIALS.flatMap((trial) => {
    const figure = figures[plan[trial].by];
    return figure ? { trial, figure: figure.id } : [];
  });
  tx.put({ kind: 'trials', id: 'trials', island, ahead, heard: tx.table.trials.get('trials')?.heard ?? [] });
  // The island was drawn, and taking it back would be a way to draw again.
  tx.drawn = true;
}

/** Makes up whatever the crew lacks, sets sail, and comes to the first island. */
export const beginAlone = rule(
  'alone.begin',
  {},
  {
    check: (ctx) =>
      onlyAlone(ctx) ?? during(ctx, 'crew') ?? checkGuards(ctx, setSail, {}) ?? roomForFigures(ctx, INHABITANTS),
    epithets: setSail.epithets,
    decide(tx) {
      fillCrew.decide(tx, {});
      // The options shape a crew only while it is in port.
      for (const option of optionsOf(tx.table)) option.follow?.(tx);
      setSail.decide(tx, {});
      landOnOracle(tx);
    },
  },
);

export const sailOn = rule(
  'alone.sail-on',
  { spot: z.optional(spot) },
  {
    check: (ctx) => onlyAlone(ctx) ?? mayLand(ctx) ?? roomForFigures(ctx, INHABITANTS),
    decide: (tx, { spot }) => landOnOracle(tx, spot),
  },
);

/** Calls on the Fates to declare the island's next trial against Odysseus. */
export const meetTrial = rule(
  'alone.meet',
  { trial: z.enum(TRIALS) },
  {
    check: (ctx, { trial }) =>
      onlyAlone(ctx) ??
      during(ctx, 'island') ??
      refuseIf(liveConflict(ctx.table) ?? ctx.table.contest.size, 'Finish the live conflict first.') ??
      noChoicePending(ctx) ??
      refuseIf(nextTrial(ctx.table)?.trial !== trial, `The Fates have no ${trial} in store just now.`),
    decide(tx) {
      const next = nextTrial(tx.table);
      if (!next) return;
      const trials = need(tx.table, 'trials');
      const { goal, note } = generatePlan(tx.table, tx.env.pick, trials.heard)[next.trial];
      tx.put({ ...trials, ahead: trials.ahead.slice(1), heard: [...trials.heard, goal].slice(-REMEMBERED) });
      tx.drawn = true;
      tx.clear('momentum');
      tx.as(THE_FATES, () => logPassage(tx, 'free', note));
      const stakes = STAKES[next.trial];
      open(tx, {
        active: next.figure,
        resisting: ODYSSEUS,
        goal,
        stakes,
        onMomentum: false,
        combat: false,
        breaks: null,
      });
    },
  },
);
