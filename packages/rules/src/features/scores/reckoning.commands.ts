import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { all, need } from '../../engine/table';
import { id } from '../../lib/fields';
import { refuse, refuseIf } from '../../lib/refusal';
import { counted } from '../../lib/wording';
import { marinerSheet } from '../../model/records/crew';
import { direction } from '../../model/records/fate';
import { eachFate, FATE_NAMES, FATES, fate, spentFates } from '../../model/records/scores';
import { deal, makeGm, nextGm } from '../../state/casting.effects';
import { figuresOf, fullName, inPlay } from '../../state/characters.queries';
import { nothingOwed } from '../../state/choices.effects';
import { liveConflict } from '../../state/conflicts.queries';
import { during, isOver, whereabouts } from '../../state/phases.queries';
import { renewPledges } from '../../state/pledges.effects';
import { changeScores } from '../../state/scores.effects';
import { choiceOf, gmOnly, isAlone, nameOfSeat, seatsOf } from '../../state/seats.queries';
import { enlist, roomAboard } from '../crew/requirements.effects';
import { moveOf, pointsOf, tallyOf, unpledged } from './tally.queries';
import { nextTrial, takeFatesDue } from './trials.effects';
import { meetFates } from './zero-score.effects';

export const callReckoning = rule(
  'reckoning.call',
  { island: id },
  {
    check: (scene, { island }) =>
      gmOnly(scene, 'call the reckoning') ??
      during(scene, 'island') ??
      refuseIf(island !== need(scene.table, 'voyage').island, 'The ship has left that island.') ??
      refuseIf(liveConflict(scene.table), 'Finish the live conflict first.') ??
      refuseIf(nextTrial(scene.table), 'The Fates are not done with this island.') ??
      nothingOwed(scene),
    decide(draft) {
      const open = draft.table.conflict.size;
      if (open) draft.notice('conflict', `${counted(open, 'open conflict lapses', 'open conflicts lapse')}.`);
      draft.clear('conflict', 'reveal', 'momentum', 'setback');
      meetFates(draft);
      if (!isOver(draft.table)) takeFatesDue(draft);
      meetFates(draft);
      if (isOver(draft.table)) return;

      const { pointsEach } = need(draft.table, 'voyage');
      for (const { id } of seatsOf(draft.table)) {
        draft.put({ kind: 'purse', id, points: eachFate((fate) => pointsOf(draft.table, id)[fate] + pointsEach) });
      }
      draft.put({ kind: 'reckoning', id: 'reckoning', pledges: draft.env.newId(), consents: [], done: [] });
      draft.patch('voyage', 'voyage', { phase: 'reckoning' });
      draft.notice('reckoning', `The reckoning at ${whereabouts(draft.table)}.`);
    },
  },
);

export const pledgePoint = rule(
  'reckoning.pledge',
  { character: id, fate, direction },
  {
    check(scene, args) {
      const character = scene.table.character.get(args.character);
      return (
        during(scene, 'reckoning') ??
        inPlay(character) ??
        refuseIf(character?.type === 'figure', 'A figure has no scores.') ??
        refuseIf(unpledged(scene.table, scene.actor)[args.fate] < 1, `You have no ${FATE_NAMES[args.fate]} point left.`)
      );
    },
    decide(draft, args) {
      draft.put({ kind: 'pledge', id: draft.env.newId(), seat: draft.actor, ...args });
      renewPledges(draft);
    },
  },
);

export const pledgeRecruit = rule(
  'reckoning.recruit',
  { sheet: marinerSheet },
  {
    check: (scene) =>
      during(scene, 'reckoning') ??
      refuseIf(spentFates(unpledged(scene.table, scene.actor)).length, 'Recruiting takes one point of each kind.') ??
      roomAboard(scene.table),
    epithets: (_, { sheet }) => [sheet.epithet],
    decide(draft, { sheet }) {
      draft.put({ kind: 'recruit', id: draft.env.newId(), seat: draft.actor, sheet });
      renewPledges(draft);
    },
  },
);

export const withdrawPledge = rule(
  'reckoning.withdraw',
  { pledge: id },
  {
    check(scene, args) {
      const pledge = scene.table.pledge.get(args.pledge) ?? scene.table.recruit.get(args.pledge);
      return pledge ? choiceOf(scene, pledge.seat) : refuse('That pledge is no longer on the table.');
    },
    decide(draft, { pledge }) {
      draft.remove({ kind: 'pledge', id: pledge });
      draft.remove({ kind: 'recruit', id: pledge });
      renewPledges(draft);
    },
  },
);

export const consentToFate = rule(
  'reckoning.consent',
  { seat: id, character: id, fate, agrees: z.boolean() },
  {
    check(scene, args) {
      const character = scene.table.character.get(args.character);
      if (!character || character.type === 'figure') return refuse('There is no such member of the crew.');
      const refusal = during(scene, 'reckoning') ?? inPlay(character) ?? choiceOf(scene, args.seat);
      if (refusal) return refusal;
      const { consent } = moveOf(scene.table, character, args.fate);
      if (!consent) return refuse('The pledges do not take that score to 0.');
      return refuseIf(!consent.voters.includes(args.seat), `That is for ${character.name}’s maker to say.`);
    },
    decide(draft, { agrees, ...consent }) {
      const others = need(draft.table, 'reckoning').consents.filter(
        (c) => c.seat !== consent.seat || c.character !== consent.character || c.fate !== consent.fate,
      );
      draft.patch('reckoning', 'reckoning', { consents: agrees ? [...others, consent] : others });
      renewPledges(draft);
    },
  },
);

/** Tells the GM that this seat has finished. It binds nobody. */
export const finishPledging = rule(
  'reckoning.done',
  { done: z.boolean() },
  {
    check: (scene) => during(scene, 'reckoning'),
    decide(draft, { done }) {
      const others = need(draft.table, 'reckoning').done.filter((seat) => seat !== draft.actor);
      draft.patch('reckoning', 'reckoning', { done: done ? [...others, draft.actor] : others });
    },
  },
);

export const settleReckoning = rule(
  'reckoning.settle',
  { pledges: id },
  {
    check: (scene, { pledges }) =>
      gmOnly(scene, 'settle the reckoning') ??
      during(scene, 'reckoning') ??
      nothingOwed(scene) ??
      refuseIf(pledges !== need(scene.table, 'reckoning').pledges, 'The pledges have just changed. Look again.'),
    decide(draft) {
      const { table } = draft;
      const tally = tallyOf(table);
      const returned = tally.flatMap((line) => FATES.flatMap((fate) => line[fate].returned));
      for (const { id } of all(table, 'purse')) {
        const back = (fate: string) => returned.filter((pledge) => pledge.seat === id && pledge.fate === fate).length;
        draft.put({ kind: 'purse', id, points: eachFate((fate) => unpledged(table, id)[fate] + back(fate)) });
      }
      for (const { character, scores } of tally) changeScores(draft, character, scores, 'reckoning');
      for (const { seat, sheet } of all(table, 'recruit')) {
        draft.notice('crew', `${nameOfSeat(table, seat)} recruits ${fullName(enlist(draft, seat, sheet, true))}.`);
      }
      draft.clear('reckoning', 'pledge', 'recruit');
      meetFates(draft);
      if (isOver(draft.table)) return;

      for (const figure of figuresOf(draft.table)) if (figure.present) draft.put({ ...figure, present: false });
      const gm = nextGm(draft);
      makeGm(draft, gm);
      draft.patch('voyage', 'voyage', { phase: 'sea' });
      deal(draft);
      draft.notice(
        'cast',
        isAlone(draft.table) ? 'The ship sails on.' : `The ship sails on, with ${nameOfSeat(draft.table, gm)} as GM.`,
      );
    },
  },
);
