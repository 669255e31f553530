import type { Entry, RuleContext } from '@wine-dark-sea/rules/core';
import { check, parseCommand } from '@wine-dark-sea/rules/game';
import { chooser, type Move, type Random } from './chooser';
import { conflictMoves, rollMoves } from './conflict';
import { crewMoves, islandMoves, noteMoves, seatMoves, sheetMoves } from './crew';
import { eveningMoves } from './evening';
import { fateMoves } from './fate';
import { FEATS_WEIGHTS, featsMoves } from './feats';
import { optionMoves } from './options';
import { oracleMoves } from './oracle';
import { pictureMoves } from './pictures';
import { WORDS_WEIGHTS, wordsMoves } from './words';

export type { Move };

/** A repeatable source of chance (mulberry32). */
export function seeded(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  };
}

/**
 * Well-formed commands that the actor might try now, many of which `check` refuses. The scene's table need hold only
 * what the actor can see. Arguments are drawn at random, but whatever the table is waiting for is always among them.
 */
export function candidateMoves(ctx: RuleContext, pick: Random, entries: readonly Entry[] = []): Move[] {
  const choice = chooser(ctx, pick, entries);
  const areas = [
    seatMoves,
    crewMoves,
    sheetMoves,
    islandMoves,
    noteMoves,
    conflictMoves,
    rollMoves,
    fateMoves,
    optionMoves,
    eveningMoves,
    oracleMoves,
    pictureMoves,
    wordsMoves,
    featsMoves,
  ];
  return areas.flatMap((moves) => moves(ctx, choice));
}

/** Only the store can say whether these will be accepted. */
const UNFORESEEABLE = ['story.mend', 'story.react', 'undo.rewind'];

/** Whether it is sure to be accepted, and leaves the actor at the table. */
export function isLegal(ctx: RuleContext, { type, args }: Move): boolean {
  const { value } = parseCommand(type, args);
  return value !== null && type !== 'seat.leave' && !UNFORESEEABLE.includes(type) && check(ctx, value) === null;
}

export function legalMoves(ctx: RuleContext, pick: Random): Move[] {
  return candidateMoves(ctx, pick).filter((move) => isLegal(ctx, move));
}

/** Against 2 for any other command. Even odds would seldom get as far as a roll. */
const WEIGHTS: Record<string, number> = {
  'conflict.declare': 12,
  'conflict.give-side': 6,
  'conflict.ready': 150,
  'conflict.lock': 120,
  'conflict.contribute': 150,
  'alone.sail-on': 100,
  'alone.meet': 40,
  'conflict.narrate': 60,
  'conflict.twist': 60,
  'conflict.take-up': 30,
  'conflict.start-again': 20,
  'conflict.press-on': 30,
  'conflict.spend': 12,
  'conflict.answer-void': 20,
  'conflict.drop': 20,
  'conflict.withdraw': 6,
  'conflict.rule': 6,
  'hold.allow-rescue': 20,
  'hold.finish': 40,
  'hold.let-go': 6,
  'conflict.waive-momentum': 6,
  'island.landfall': 40,
  'reckoning.pledge': 12,
  'reckoning.consent': 20,
  'reckoning.settle': 8,
  'crew.fill': 4,
  'crew.set-sail': 20,
  'gm.take': 10,
  'reckoning.call': 3,
  'reckoning.recruit': 6,
  'sheet.correct-score': 1,
  'combat.face-death': 40,
  'combat.plead': 40,
  'combat.ransom': 8,
  'option.borrow-epithet': 20,
  'option.counter': 30,
  'option.stake-epithet': 10,
  'option.sacrifice': 12,
  'option.pass-blow': 20,
  'option.lose-mariner': 40,
  'option.pick-epithet': 40,
  'option.rewrite-epithet': 20,
  'conflict.propose': 5,
  'conflict.help': 8,
  ...WORDS_WEIGHTS,
  ...FEATS_WEIGHTS,
  'safety.lift': 100,
  'undo.take-back': 8,
  'oracle.accept': 20,
  'oracle.land': 60,
  'oracle.pose': 8,
  'oracle.tell': 8,
};

export function drawMove(moves: readonly Move[], pick: Random): Move | undefined {
  const weights = moves.map(({ type }) => WEIGHTS[type] ?? 2);
  let left = pick(weights.reduce((sum, weight) => sum + weight, 0) || 1);
  for (const [at, weight] of weights.entries()) {
    if (left < weight) return moves[at];
    left -= weight;
  }
  return undefined;
}
