import * as z from 'zod/mini';
import { all, need, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, prose, refuse, refuseIf, sameData } from '../../lib';
import { direction, eachFate, FATE_NAMES, FATES, fate, marinerSheet, spentFates } from '../../model';
import {
  bumpPledgeVersion,
  castIsland,
  changeScores,
  checkActsFor,
  during,
  figuresOf,
  fullName,
  gmOnly,
  inPlay,
  isAbsent,
  isAlone,
  isByPost,
  isOver,
  liveConflict,
  logPassage,
  makeGm,
  nameOfSeat,
  nextGm,
  noChoicePending,
  odysseusOf,
  seatsOf,
  updateVisit,
  whereabouts,
} from '../../state';
import { checkNameFree, enlist, roomAboard } from '../crew/requirements.effects';
import { beginCrossing } from '../spotlight/leading.effects';
import { takeFatesDue, trialsAhead } from './pressure.effects';
import { afterLastIsland, consentsOwed, pointsOf, scoreChangeOf, tallyOf, unpledged } from './tally.queries';
import { applyZeroScores } from './zero-score.effects';

export const callReckoning = rule(
  'reckoning.call',
  { island: id },
  {
    needsStage: true,
    check: (ctx, { island }) =>
      gmOnly(ctx, msg('only-gm-call', 'Only the GM can call the reckoning.')) ??
      during(ctx, 'island') ??
      refuseIf(
        island !== need(ctx.table, 'voyage').island,
        msg('ship-left-island', 'The ship has left that island.'),
      ) ??
      refuseIf(liveConflict(ctx.table), msg('finish-live-conflict', 'Finish the live conflict first.')) ??
      refuseIf(
        trialsAhead(ctx.table).some(({ trial }) => trial === 'danger' || trial === 'temptation'),
        msg('fates-not-done', 'The Fates are not done with this island.'),
      ) ??
      noChoicePending(ctx),
    decide(tx, { island }) {
      const open = tx.table.conflict.size;
      if (open)
        tx.notice(
          'conflict',
          msg('open-conflicts-lapse', '{open, plural, one {# open conflict lapses} other {# open conflicts lapse}}.', {
            open,
          }),
        );
      tx.clear('conflict', 'reveal', 'momentum', 'setback', 'spotlight');
      applyZeroScores(tx);
      if (!isOver(tx.table)) takeFatesDue(tx);
      applyZeroScores(tx);
      if (isOver(tx.table)) return;

      const { pointsEach } = need(tx.table, 'voyage');
      for (const { id } of seatsOf(tx.table)) {
        tx.put({ kind: 'purse', id, points: eachFate((fate) => pointsOf(tx.table, id)[fate] + pointsEach) });
      }
      tx.put({ kind: 'reckoning', id: 'reckoning', pledges: tx.env.newId(), consents: [], done: [] });
      tx.patch('voyage', 'voyage', { phase: 'reckoning' });
      tx.notice('reckoning', msg('reckoning', 'The reckoning at {place}.', { place: whereabouts(tx.table) }));
      const question = tx.table.omen.get(island)?.plan.reckoning;
      if (question) updateVisit(tx, () => ({ question }));
    },
  },
);

export const pledgePoint = rule(
  'reckoning.pledge',
  { character: id, fate, direction },
  {
    check(ctx, args) {
      const character = ctx.table.character.get(args.character);
      return (
        during(ctx, 'reckoning') ??
        inPlay(character) ??
        refuseIf(character?.type === 'figure', msg('a-figure-has-no-scores', 'A figure has no scores.')) ??
        refuseIf(
          unpledged(ctx.table, ctx.actor)[args.fate] < 1,
          msg('no-point-left', 'You have no {score} point left.', { score: FATE_NAMES[args.fate] }),
        )
      );
    },
    decide(tx, args) {
      tx.put({ kind: 'pledge', id: tx.env.newId(), seat: tx.actor, ...args });
      bumpPledgeVersion(tx);
    },
  },
);

export const pledgeRecruit = rule(
  'reckoning.recruit',
  { sheet: marinerSheet },
  {
    check: (ctx, { sheet }) =>
      during(ctx, 'reckoning') ??
      refuseIf(
        spentFates(unpledged(ctx.table, ctx.actor)).length,
        msg('recruiting-takes-one', 'Recruiting takes one point of each kind.'),
      ) ??
      roomAboard(ctx.table) ??
      checkNameFree(ctx.table, sheet.name),
    epithets: (_, { sheet }) => [sheet.epithet],
    decide(tx, { sheet }) {
      tx.put({ kind: 'recruit', id: tx.env.newId(), seat: tx.actor, sheet });
      bumpPledgeVersion(tx);
    },
  },
);

export const withdrawPledge = rule(
  'reckoning.withdraw',
  { pledge: id },
  {
    check(ctx, args) {
      const pledge = ctx.table.pledge.get(args.pledge) ?? ctx.table.recruit.get(args.pledge);
      return pledge
        ? checkActsFor(ctx, pledge.seat)
        : refuse(msg('pledge-no-longer', 'That pledge is no longer on the table.'));
    },
    decide(tx, { pledge }) {
      tx.remove({ kind: 'pledge', id: pledge });
      tx.remove({ kind: 'recruit', id: pledge });
      bumpPledgeVersion(tx);
    },
  },
);

/** By post, the reckoning is settled by its last answer. */
function settleIfAnswered(tx: Transaction): void {
  const { table } = tx;
  const reckoning = need(table, 'reckoning');
  const answered = seatsOf(table).every(({ id }) => reckoning.done.includes(id) || isAbsent(tx, id));
  if (isByPost(table) && answered && table.debt.size + consentsOwed(tx).length === 0)
    settleReckoning.decide(tx, reckoning);
}

export const consentToFate = rule(
  'reckoning.consent',
  { seat: id, character: id, fate, agrees: z.boolean() },
  {
    check(ctx, args) {
      const character = ctx.table.character.get(args.character);
      if (!character || character.type === 'figure')
        return refuse(msg('no-such-member', 'There is no such member of the crew.'));
      const refusal = during(ctx, 'reckoning') ?? inPlay(character) ?? checkActsFor(ctx, args.seat);
      if (refusal) return refusal;
      const { consent } = scoreChangeOf(ctx.table, character, args.fate);
      if (!consent) return refuse(msg('pledges-not-take', 'The pledges do not take that score to 0.'));
      return refuseIf(
        !consent.voters.includes(args.seat),
        msg('maker-say', 'That is for {name}’s maker to say.', { name: character.name }),
      );
    },
    decide(tx, { agrees, ...consent }) {
      const { consents, refusals = [] } = need(tx.table, 'reckoning');
      const within = (list: typeof consents, holds: boolean) => [
        ...list.filter((other) => !sameData(other, consent)),
        ...(holds ? [consent] : []),
      ];
      tx.patch('reckoning', 'reckoning', { consents: within(consents, agrees), refusals: within(refusals, !agrees) });
      bumpPledgeVersion(tx);
      settleIfAnswered(tx);
    },
  },
);

/** Tells the GM that this seat has finished. It binds nobody at a live table. */
export const finishPledging = rule(
  'reckoning.done',
  { done: z.boolean() },
  {
    check: (ctx) => during(ctx, 'reckoning'),
    decide(tx, { done }) {
      const others = need(tx.table, 'reckoning').done.filter((seat) => seat !== tx.actor);
      tx.patch('reckoning', 'reckoning', { done: done ? [...others, tx.actor] : others });
      if (done) settleIfAnswered(tx);
    },
  },
);

/** One line about this island, for the book. */
export const remember = rule(
  'reckoning.remember',
  { text: prose },
  {
    check: (ctx) =>
      during(ctx, 'reckoning') ??
      refuseIf(
        need(ctx.table, 'reckoning').remembered?.includes(ctx.actor),
        msg('left-line', 'You have left your line.'),
      ),
    decide(tx, { text }) {
      const { remembered = [] } = need(tx.table, 'reckoning');
      tx.patch('reckoning', 'reckoning', { remembered: [...remembered, tx.actor] });
      logPassage(tx, 'remember', text);
    },
  },
);

export const settleReckoning = rule(
  'reckoning.settle',
  { pledges: id },
  {
    check: (ctx, { pledges }) =>
      gmOnly(ctx, msg('only-gm-settle', 'Only the GM can settle the reckoning.')) ??
      during(ctx, 'reckoning') ??
      noChoicePending(ctx) ??
      refuseIf(
        pledges !== need(ctx.table, 'reckoning').pledges,
        msg('pledges-just-changed', 'The pledges have just changed. Look again.'),
      ),
    decide(tx) {
      const { table } = tx;
      const tally = tallyOf(table);
      const returned = tally.flatMap((line) => FATES.flatMap((fate) => line[fate].returned));
      for (const { id } of all(table, 'purse')) {
        const back = (fate: string) => returned.filter((pledge) => pledge.seat === id && pledge.fate === fate).length;
        tx.put({ kind: 'purse', id, points: eachFate((fate) => unpledged(table, id)[fate] + back(fate)) });
      }
      for (const { character, scores } of tally) changeScores(tx, character, scores, 'reckoning');
      for (const { seat, sheet } of all(table, 'recruit')) {
        tx.notice(
          'crew',
          msg('recruits', '{player} recruits {name}.', {
            player: nameOfSeat(table, seat),
            name: fullName(enlist(tx, seat, sheet, true)),
          }),
        );
      }
      tx.clear('reckoning', 'pledge', 'recruit');
      const odysseus = odysseusOf(tx.table);
      changeScores(tx, odysseus, afterLastIsland(table, odysseus.scores), 'end');
      applyZeroScores(tx);
      if (isOver(tx.table)) return;

      for (const figure of figuresOf(tx.table)) if (figure.present) tx.put({ ...figure, present: false });
      const gm = nextGm(tx);
      makeGm(tx, gm);
      tx.patch('voyage', 'voyage', { phase: 'sea' });
      castIsland(tx);
      tx.notice(
        'cast',
        isAlone(tx.table)
          ? msg('ship-sails-on', 'The ship sails on.')
          : msg('ship-sails-on-gm', 'The ship sails on, with {player} as GM.', { player: nameOfSeat(tx.table, gm) }),
      );
      beginCrossing(tx);
    },
  },
);
