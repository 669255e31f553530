import { type AwaitedMove, type MoveTask, need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Message, msg } from '../../lib';
import { ROLES } from '../../model';
import {
  ableMariners,
  crewSeats,
  firstPendingChoice,
  holderOf,
  liveConflict,
  makeGm,
  markParticipants,
  nameOfSeat,
  playerOf,
} from '../../state';
import { attempt } from '../checks/attempt.effects';
import { addTwist, narrate } from '../conflict/aftermath.commands';
import { faceDeath, plead } from '../conflict/combat.commands';
import { takeUp, waiveMomentum } from '../conflict/declare.commands';
import { harmOf } from '../conflict/harms';
import { finishHold, letGo } from '../conflict/holds.commands';
import { ready, startOver } from '../conflict/roll.commands';
import { drop } from '../conflict/ties.commands';
import { voidConflict } from '../conflict/void.commands';
import { fillCrew, setSail } from '../crew/departure.commands';
import { twistedFate } from '../fates/choices';
import { leaveToFates } from '../fates/fates.commands';
import { placeHand } from '../fates/moves.effects';
import { aimsOf, endFeat, faceDeathsDoor, rollFeat, stopFeat } from '../feats/turns.commands';
import { loseMariner } from '../options/dantes-crew.option';
import { pickEpithet, reckonEpithets } from '../options/stripping.option';
import { passBlow } from '../options/take-the-blow.option';
import { consentToFate, finishPledging, settleReckoning } from '../scores/reckoning.commands';
import { consentsOwed } from '../scores/tally.queries';
import { keepDie, letStand, pass, rollAction } from '../war-of-words/actions.commands';
import { endWar, pickStances } from '../war-of-words/begin.commands';
import { allowAction } from '../war-of-words/rulings.commands';
import { buy } from '../war-of-words/surplus.commands';

/** Makes the move for the transaction's actor, and says whether it could. */
type Play = (tx: Transaction, about: { character: string; conflict: string }) => boolean;

const contestId = ({ table }: Transaction) => need(table, 'contest').contest;
const step = (tx: Transaction) => ({ contest: contestId(tx), step: need(tx.table, 'war').step });
const terms = (tx: Transaction) => ({ contest: contestId(tx), terms: need(tx.table, 'war').terms });

function passTurn(tx: Transaction): boolean {
  markParticipants(tx, tx.actor);
  return true;
}

export function passGmOn(tx: Transaction): boolean {
  const [heir] = crewSeats(tx);
  if (!heir) return false;
  makeGm(tx, heir);
  tx.notice('gm', msg('takes-gm-role', '{player} takes the GM’s role.', { player: nameOfSeat(tx.table, heir) }));
  return true;
}

const tell: Play = (tx) => {
  const reveal = need(tx.table, 'reveal');
  const vulnerability = reveal.verdict.outcome === 'partial' ? harmOf(tx.table, reveal) : null;
  return attempt(tx, narrate, { roll: reveal.roll, text: '', vulnerability });
};

const twist: Play = (tx) => {
  const { roll, active } = need(tx.table, 'reveal');
  const victim = need(tx.table, 'character', active.character);
  return attempt(tx, addTwist, { roll, text: '', fate: victim.type === 'figure' ? null : twistedFate(victim.scores) });
};

const choose: Play = (tx) => {
  const choice = firstPendingChoice(tx.table);
  if (!choice) return false;
  const debt = choice.id;
  switch (choice.owing.type) {
    case 'toll':
      return attempt(tx, passBlow, { debt, mariner: null });
    case 'mariner':
      return attempt(tx, loseMariner, { debt, mariner: ableMariners(tx.table).at(-1)?.id ?? '', fate: 'wanderlust' });
    case 'stripping':
      return attempt(tx, pickEpithet, { debt, epithet: reckonEpithets(tx.table).choices.at(-1)?.id ?? '' });
    case 'epithet':
      tx.remove(choice);
      return true;
  }
};

const part: Play = (tx, { conflict }) => {
  const fight = need(tx.table, 'conflict', conflict);
  const own = ROLES.filter((role) => !fight[role].agrees && playerOf(tx.table, fight, role) === tx.actor);
  return own.some((role) => attempt(tx, drop, { conflict, character: fight[role].character, agrees: true }));
};

const leaveFeat: Play = (tx, { character }) => {
  const feat = need(tx.table, 'feat');
  const entrant = feat.entrants.find((one) => one.character === character);
  if (!entrant) return false;
  const turn = { contest: contestId(tx), character, turn: entrant.turn };
  const target = aimsOf(feat, entrant)[0]?.character ?? null;
  return attempt(tx, stopFeat, turn) || attempt(tx, rollFeat, { ...turn, target });
};

/** What is done for a late player, as it follows "so". A task that is not here is left to the other players. */
const STAND_INS: Partial<Record<MoveTask, [outcome: Message, play: Play]>> = {
  'make-crew': [
    msg('share-crew-ready', 'their share of the crew is ready-made'),
    (tx) => attempt(tx, fillCrew, { own: true }),
  ],
  'set-sail': [msg('ship-sails', 'the ship sails'), (tx) => attempt(tx, setSail, {})],
  'make-landfall': [msg('next-island-another', 'the next island is another’s to tell'), passGmOn],
  lead: [msg('spotlight-moves', 'the spotlight moves on'), passTurn],
  'answer-question': [msg('spotlight-moves', 'the spotlight moves on'), passTurn],
  'give-side': [
    msg('the-fates-take-a-side', 'the Fates take a side'),
    (tx, { conflict }) => attempt(tx, leaveToFates, { conflict, role: 'resisting' }),
  ],
  'say-ready': [
    msg('dice-stand', 'the dice stand as they are'),
    (tx, { conflict }) => attempt(tx, ready, { conflict, pools: need(tx.table, 'conflict', conflict).pools }),
  ],
  contribute: [
    msg('roll-starts-over', 'the roll starts over'),
    (tx) => attempt(tx, startOver, { roll: need(tx.table, 'seals').roll }),
  ],
  'lock-in': [
    msg('fates-place-dice', 'the Fates place their dice'),
    (tx, { conflict }) => placeHand(tx, need(tx.table, 'conflict', conflict), holderOf(tx.table, tx.actor)),
  ],
  narrate: [msg('dice-speak-themselves', 'the dice speak for themselves'), tell],
  twist: [msg('twist-goes-untold', 'the twist goes untold'), twist],
  'face-death': [
    msg('death-cheated', 'death is cheated'),
    (tx, { conflict, character }) =>
      tx.table.contest.size > 0
        ? attempt(tx, faceDeathsDoor, { contest: contestId(tx), character, cheats: true })
        : [true, false].some((cheats) => attempt(tx, faceDeath, { conflict, cheats })),
  ],
  choose: [msg('fates-choose', 'the Fates choose'), choose],
  plead: [
    msg('no-plea', 'there is no plea'),
    (tx, { conflict }) => attempt(tx, plead, { conflict, pleads: false, text: '' }),
  ],
  'finish-hold': [
    msg('hold-ends', 'the hold ends'),
    (tx, { conflict }) =>
      need(tx.table, 'conflict', conflict).combat
        ? attempt(tx, letGo, { conflict })
        : attempt(tx, finishHold, { conflict, text: '' }),
  ],
  'use-momentum': [
    msg('moment-passes', 'the moment passes'),
    (tx, { character }) => attempt(tx, waiveMomentum, { character }),
  ],
  'strike-back': [
    msg('no-answering-blow', 'there is no answering blow'),
    (tx, { conflict }) => attempt(tx, voidConflict, { conflict }),
  ],
  'fight-on': [msg('offer-part', 'they offer to part'), part],
  'take-up': [
    msg('next-conflict-begins', 'the next conflict begins'),
    (tx, { conflict }) => attempt(tx, takeUp, { conflict }),
  ],
  'pick-stance': [
    msg('stand-earth', 'they stand in earth'),
    (tx, { character }) => attempt(tx, pickStances, { ...step(tx), picks: [{ character, stance: 'earth' }] }),
  ],
  speak: [msg('they-pass', 'they pass'), (tx) => attempt(tx, pass, step(tx))],
  'weigh-sentence': [msg('sentence-stands', 'the sentence stands'), (tx) => attempt(tx, allowAction, terms(tx))],
  'roll-sentence': [
    msg('sentence-rolled-if', 'the sentence is rolled if it can be'),
    (tx) => attempt(tx, rollAction, terms(tx)) || attempt(tx, pass, step(tx)) || attempt(tx, letStand, step(tx)),
  ],
  answer: [msg('give-no-answer', 'they give no answer'), (tx) => attempt(tx, letStand, step(tx))],
  'keep-die': [msg('first-die-kept', 'the first die is kept'), (tx) => attempt(tx, keepDie, { ...step(tx), die: 0 })],
  'spend-surplus': [
    msg('rest-goes-unspent', 'the rest goes unspent'),
    (tx) => attempt(tx, buy, { ...step(tx), buys: { type: 'nothing' } }),
  ],
  'end-war': [
    msg('war-words-closed', 'the war of words is closed'),
    (tx) => attempt(tx, endWar, { contest: contestId(tx), winner: null }),
  ],
  'roll-feat': [msg('feat-goes-without', 'the feat goes on without them'), leaveFeat],
  'end-feat': [msg('feat-closed', 'the feat is closed'), (tx) => attempt(tx, endFeat, { contest: contestId(tx) })],
  consent: [
    msg('score-stays-above', 'that score stays above 0'),
    (tx, { character }) =>
      consentsOwed(tx)
        .filter((owed) => owed.seat === tx.actor && owed.character === character)
        .some((owed) => attempt(tx, consentToFate, { ...owed, agrees: false })),
  ],
  pledge: [
    msg('keep-points-not', 'they keep the points that they have not pledged'),
    (tx) => attempt(tx, finishPledging, { done: true }),
  ],
  'apply-pledges': [
    msg('reckoning-closed', 'the reckoning is closed'),
    (tx) => attempt(tx, settleReckoning, need(tx.table, 'reckoning')),
  ],
};

/** What standing in for this task comes to, or null if the Fates would not. */
export function outcomeOfStandIn(task: MoveTask): Message | null {
  return STAND_INS[task]?.[0] ?? null;
}

/** Does the least that lets play go on without a seat's move. Says whether there was such a thing. */
export function standIn(tx: Transaction, seat: string, { task, character = '', conflict }: AwaitedMove): boolean {
  const play = STAND_INS[task]?.[1];
  const about = { character, conflict: conflict ?? liveConflict(tx.table)?.id ?? '' };
  return play !== undefined && tx.as(seat, () => play(tx, about));
}
