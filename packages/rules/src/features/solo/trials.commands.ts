import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { eachRole, TRIAL_WORDS, TRIALS, WAYS } from '../../model';
import { during, encounterOf, liveConflict, liveMotivations, noChoicePending, THE_FATES } from '../../state';
import { changeTerms, open } from '../conflict/stage.effects';
import { planOfIsland, readOut, takeWay } from '../oracle/cards.effects';
import { checkWay, sentIn } from '../oracle/leading.commands';
import { keepPlanWithGm } from '../oracle/plans.effects';
import { planHere } from '../oracle/plans.queries';
import { declarationOf, trialOf, triedBy, wayOf } from '../oracle/trials.queries';
import { trialsAhead } from '../scores/pressure.effects';
import { onlyAlone } from './solo.commands';
import { diceOfFates, waysOpen } from './stakes.queries';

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
  if (!posed) return refuseIf(args.way ?? forsakes, msg('go-island-first', 'Go on with the island first.'));
  if (way !== 'resist' && !waysOpen(ctx.table, posed).includes(way))
    return refuse(msg('way-not-open', 'That way in is not open just now.'));
  const mayForsake =
    way === 'yield' && trial !== 'moment' && liveMotivations(ctx.table).some(({ id }) => id === forsakes);
  return (
    refuseIf(
      forsakes && !mayForsake,
      msg('only-odysseus-giving', 'Only Odysseus, in giving way, can give up a motivation that he still has.'),
    ) ?? checkWay(ctx, posed, way, mariner)
  );
}

/** Takes a way into one of the island's trials, and reads out its set-up if that is still to do. By default he resists. */
export const meetTrial = rule('alone.meet', meeting, {
  check: (ctx, args) =>
    onlyAlone(ctx) ??
    during(ctx, 'island') ??
    refuseIf(
      liveConflict(ctx.table) ?? encounterOf(ctx.table)?.taken ?? ctx.table.contest.size,
      msg('finish-live-conflict', 'Finish the live conflict first.'),
    ) ??
    noChoicePending(ctx) ??
    refuseIf(
      !trialsAhead(ctx.table).some(({ trial }) => trial === args.trial),
      msg('fates-no-store', 'The Fates have no {trial} in store just now.', { trial: TRIAL_WORDS[args.trial] }),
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
    if (way === 'yield' || wayOf(tx.table, posed, way).contest) {
      takeWay(tx, way, who, null);
      if (forsakes) tx.patch('encounter', 'encounter', { taken: { way, who, stage: null, forsakes } });
      return;
    }
    const id = open(tx, { ...declarationOf(tx.table, posed, way, figure, who, mariner), breaks: null });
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
