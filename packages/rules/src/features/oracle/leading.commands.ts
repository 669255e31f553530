import * as z from 'zod/mini';
import { apply, need, type RuleContext, rule } from '../../engine';
import { count, id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import {
  CARDS,
  type Figure,
  hash,
  type PlanRecord,
  TRIAL_WORDS,
  TRIALS,
  type TrialKind,
  WAYS,
  type WayKind,
} from '../../model';
import {
  ableMariners,
  during,
  encounterOf,
  giveSpotlight,
  gmOnly,
  isAlone,
  logPassage,
  loneTrialsOf,
  odysseusOf,
  THE_FATES,
  visitOf,
} from '../../state';
import { precheck } from '../checks/checks.queries';
import { readyAtOnce } from '../conflict/deal.effects';
import { declare } from '../conflict/declare.commands';
import { open } from '../conflict/stage.effects';
import { mayBegin } from '../contest/contest.effects';
import { roomForFigures } from '../voyage/landfall.effects';
import {
  advanceMotivation,
  arrivalsOf,
  bringOnCast,
  closeEncounter,
  markCard,
  markTrial,
  planOfIsland,
  readOut,
  takeWay,
  tellFollower,
} from './cards.effects';
import { planHere } from './plans.queries';
import {
  type Cast,
  declarationOf,
  entering,
  figureFor,
  marinerFor,
  outcomeOf,
  type Posed,
  servedBy,
  trialOf,
  triedBy,
  wayOf,
} from './trials.queries';

function withPlan(ctx: RuleContext, check: (planned: PlanRecord) => Refusal | null): Refusal | null {
  const planned = planHere(ctx.table, ctx.actor);
  return (
    gmOnly(ctx, msg('only-gm-play', 'Only the GM can play the island’s plan.')) ??
    (planned ? check(planned) : refuse(msg('island-no-plan', 'This island has no plan.')))
  );
}

function castAt({ plan, figures }: PlanRecord, place: number): Cast[] {
  const [sheet, figure] = [plan.inhabitants[place], figures[place]];
  return sheet && figure ? [{ sheet, figure }] : [];
}

/** On a lone voyage the island speaks in the Fates' voice. */
function tellerOf({ table, actor }: RuleContext): string {
  return isAlone(table) ? THE_FATES : actor;
}

export const bringOnInhabitant = rule(
  'oracle.bring-on',
  { inhabitant: count },
  {
    check: (ctx, { inhabitant }) =>
      withPlan(
        ctx,
        (planned) =>
          during(ctx, 'island') ??
          refuseIf(
            arrivalsOf(ctx, castAt(planned, inhabitant)).length === 0,
            msg('inhabitant-not-waiting', 'That inhabitant is not waiting to come on.'),
          ) ??
          roomForFigures(ctx, 1),
      ),
    decide(tx, { inhabitant }) {
      const planned = planOfIsland(tx);
      if (planned) bringOnCast(tx, castAt(planned, inhabitant));
    },
  },
);

/** The table as it will be once a trial's figure has come on, so that a way in can be checked before they have. */
function withFigureOn(ctx: RuleContext, posed: Posed): RuleContext {
  const arrivals = arrivalsOf(ctx, [posed]).map(({ id, name, status }) => ({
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

/** A moment is its own mariner's. In any other trial, whoever is named can be sent. */
export function sentIn(ctx: RuleContext, kind: TrialKind, named: string | undefined) {
  return kind === 'moment' || named === undefined
    ? marinerFor(ctx)
    : ableMariners(ctx.table).find(({ id }) => id === named);
}

export function checkWay(before: RuleContext, posed: Posed, way: WayKind, named: string | undefined): Refusal | null {
  const ctx = withFigureOn(before, posed);
  const mariner = sentIn(ctx, posed.kind, named);
  if (!mariner && (way === 'send' || posed.kind === 'moment'))
    return refuse(msg('no-such-mariner-send', 'There is no such mariner to send.'));
  if (way === 'yield') return null;
  const figure = figureFor(ctx.table, posed)?.id ?? posed.figure;
  const who = triedBy(posed.kind, way, mariner?.id);
  const { contest } = wayOf(ctx.table, posed, way);
  if (contest) return mayBegin(ctx, contest === 'words' ? 'words' : 'feats', [who, figure]);
  const declaration = declarationOf(ctx.table, posed, way, figure, who, mariner);
  // The GM declares it on behalf of whoever is active.
  return precheck(
    { ...ctx, actor: ctx.table.character.get(declaration.active)?.seat ?? ctx.actor },
    declare,
    declaration,
  );
}

/**
 * Brings on a trial's figure and reads out its set-up, unless those are done. With `declares` it then takes a `way` in,
 * as the GM's word, and by default Odysseus resists. Without, the spotlight goes to whoever is tried.
 */
export const poseTrial = rule(
  'oracle.pose',
  {
    trial: z.enum(TRIALS),
    declares: z.boolean(),
    way: z.optional(z.enum(WAYS)),
    mariner: z.optional(id),
    commitment: z.optional(hash),
  },
  {
    needsStage: true,
    check: (ctx, { trial, declares, way = 'resist', mariner }) =>
      withPlan(ctx, (planned) => {
        const posed = trialOf(planned, trial);
        if (!posed) return refuse(msg('island-no', 'This island has no {trial}.', { trial: TRIAL_WORDS[trial] }));
        const { taken, ended } = encounterOf(ctx.table) ?? {};
        return (
          during(ctx, 'island') ??
          refuseIf(taken && !ended, msg('finish-trial-hand', 'Finish the trial in hand first.')) ??
          roomForFigures(ctx, arrivalsOf(ctx, [posed, ...entering(ctx.table, planned, trial)]).length) ??
          (declares
            ? (refuseIf(
                loneTrialsOf(ctx.table),
                msg('fates-declare-lone', 'The Fates declare a lone voyage’s trials.'),
              ) ?? checkWay(ctx, posed, way, mariner))
            : refuseIf(visitOf(ctx.table).read.includes(trial), msg('been-read-out', 'That has been read out.')))
        );
      }),
    decide(tx, { trial, declares, way = 'resist', mariner: named, commitment = null }) {
      const planned = planOfIsland(tx);
      const posed = planned && trialOf(planned, trial);
      if (!planned || !posed) return;
      tx.as(tellerOf(tx), () => readOut(tx, planned, posed));
      const mariner = sentIn(tx, trial, named);
      if (!declares) {
        const { seat } = (trial === 'moment' && mariner) || odysseusOf(tx.table);
        if (seat !== tx.actor) giveSpotlight(tx, seat);
        return;
      }
      markTrial(tx, 'posed', trial);
      const who = triedBy(trial, way, mariner?.id);
      if (way === 'yield' || wayOf(tx.table, posed, way).contest) return takeWay(tx, way, who, null);
      const declaration = declarationOf(tx.table, posed, way, need(tx.table, 'encounter').figure, who, mariner);
      tx.remove({ kind: 'momentum', id: declaration.active });
      const conflict = open(tx, { ...declaration, breaks: null });
      takeWay(tx, way, who, conflict);
      readyAtOnce(tx, conflict, commitment);
    },
  },
);

/** What telling a card would say now. It is empty if the plan has no such card, or if it is not the time for it. */
export function wordsOfCard(
  { table }: RuleContext,
  planned: PlanRecord,
  card: (typeof CARDS)[number] | 'outcome',
): string {
  const { plan } = planned;
  if (card === 'outcome') {
    const { trial, taken, ended } = encounterOf(table) ?? {};
    const posed = trialOf(planned, trial);
    return posed && taken && ended ? outcomeOf(table, posed, taken.way, ended.result) : '';
  }
  if (visitOf(table).told?.includes(card)) return '';
  const { ending } = need(table, 'voyage');
  if (card === 'ending') return (ending && !isAlone(table) && plan.ends?.[ending]) || '';
  return (card === 'secret' ? plan.secret : plan.follows?.words) ?? '';
}

/** Reads out one of the plan's other cards. A `follower` becomes a thread, and a won `outcome` may advance a motivation. */
export const tellCard = rule(
  'oracle.tell',
  { card: z.enum(['outcome', ...CARDS]) },
  {
    check: (ctx, { card }) =>
      withPlan(
        ctx,
        (planned) =>
          refuseIf(
            card === 'outcome' && loneTrialsOf(ctx.table),
            msg('fates-tell-lone', 'The Fates tell a lone voyage’s outcomes.'),
          ) ??
          refuseIf(!wordsOfCard(ctx, planned, card), msg('no-such-card', 'There is no such card to tell just now.')),
      ),
    decide(tx, { card }) {
      const planned = planOfIsland(tx);
      if (!planned) return;
      if (card === 'follower') return tellFollower(tx, planned);
      tx.as(tellerOf(tx), () =>
        logPassage(tx, card === 'outcome' ? 'outcome' : 'free', wordsOfCard(tx, planned, card)),
      );
      if (card !== 'outcome') return markCard(tx, card);
      const { trial, ended } = need(tx.table, 'encounter');
      const posed = trialOf(planned, trial);
      const served = posed && ended?.result === 'won' && servedBy(tx.table, posed.trial);
      if (served) advanceMotivation(tx, served.motivation.id, served.words);
      closeEncounter(tx, planned);
    },
  },
);

/** Puts a trial or a card away untold. */
export const passOver = rule(
  'oracle.pass-over',
  { card: z.enum([...TRIALS, ...CARDS]) },
  {
    check: (ctx) =>
      withPlan(
        ctx,
        () =>
          during(ctx, 'island') ??
          refuseIf(loneTrialsOf(ctx.table), msg('fates-pass-over', 'The Fates pass over nothing. He can give way.')),
      ),
    decide(tx, { card }) {
      if (card === 'secret' || card === 'follower' || card === 'ending') return markCard(tx, card);
      markTrial(tx, 'posed', card);
      const [planned, encounter] = [planOfIsland(tx), encounterOf(tx.table)];
      if (encounter?.trial !== card) return;
      if (planned && encounter.ended) closeEncounter(tx, planned);
      else tx.clear('encounter');
    },
  },
);
