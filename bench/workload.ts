import { createHash, randomFillSync } from 'node:crypto';
import { highestFirst } from '@wine-dark-sea/rules/core';
import { PLAYERS } from './party';

export const GM = 0;

const GOAL = 'Talk the Queen into lending us her pilot for the dark strait';
const TELLING =
  'She hears him out, turning the cup in her hands, and the hall grows so still that all can hear the tide on the shingles.';
const STAKES = { harm: true, detention: false };

export type Placed = { action: number; result: number; narration: number };

export type Commands = {
  'conflict.declare': {
    active: string;
    resisting: string;
    goal: string;
    stakes: typeof STAKES;
    onMomentum: boolean;
    combat: boolean;
  };
  'conflict.ready': { conflict: string; pools: string; commitment: string };
  'conflict.contribute': { roll: string; contribution: string };
  'conflict.lock': { roll: string; placement: Placed };
  'conflict.narrate': { roll: string; text: string; vulnerability: string | null };
  'conflict.twist': { roll: string; text: string; fate: 'mortality' | 'wanderlust' };
  'conflict.start-again': { conflict: string; roll: string; character: string; text: string; commitment: string };
  'hold.finish': { conflict: string; text: string };
  'sheet.mend': { character: string; vulnerability: string };
};

export const TYPES = [
  'conflict.declare',
  'conflict.ready',
  'conflict.contribute',
  'conflict.lock',
  'conflict.narrate',
  'conflict.twist',
  'conflict.start-again',
  'hold.finish',
  'sheet.mend',
] as const satisfies (keyof Commands)[];

type Move = { [Type in keyof Commands]: { player: number; type: Type; args: Commands[Type] } }[keyof Commands];

/** What the players must read from a server's messages in order to play on. */
export type Sight = {
  /** A character that this player holds. The GM's is a heroic figure. */
  character(player: number): string;
  conflict(): { id: string; pools: string; roll: string | null };
  hand(player: number): readonly number[];
  verdict(): { outcome: string; narrator: string; twist: boolean };
  /** The one that the GM's figure has just been given. */
  vulnerability(): string;
};

const entropy = Buffer.alloc(4096);
let drawn = entropy.length;

/** Draws in bulk, since a call to the system for each id would show in the figures. */
export function randomText(bytes: number): string {
  if (drawn + bytes > entropy.length) {
    randomFillSync(entropy);
    drawn = 0;
  }
  drawn += bytes;
  return entropy.toString('base64url', drawn - bytes, drawn);
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function placed(rolled: readonly number[]): Placed {
  const [action, result, narration] = highestFirst(rolled);
  if (!action || !result || !narration) throw new Error('A side was not dealt its dice.');
  return { action, result, narration };
}

/** From saying ready to the reveal. The active side's word for a tie is to start it again. */
function* rolling(sight: Sight, player: number, tie: string | null): Generator<Move, string> {
  const [own, other] = [randomText(24), randomText(24)];
  const commitment = sha256(`contribution:${own}`);
  const { id: conflict, pools } = sight.conflict();
  if (tie) {
    const args = { conflict, roll: tie, character: sight.character(player), text: '', commitment };
    yield { player, type: 'conflict.start-again', args };
  } else yield { player, type: 'conflict.ready', args: { conflict, pools, commitment } };
  const args = { conflict, pools: sight.conflict().pools, commitment: sha256(`contribution:${other}`) };
  yield { player: GM, type: 'conflict.ready', args };

  const roll = sight.conflict().roll ?? '';
  yield { player, type: 'conflict.contribute', args: { roll, contribution: own } };
  yield { player: GM, type: 'conflict.contribute', args: { roll, contribution: other } };
  yield { player, type: 'conflict.lock', args: { roll, placement: placed(sight.hand(player)) } };
  yield { player: GM, type: 'conflict.lock', args: { roll, placement: placed(sight.hand(GM)) } };
  return roll;
}

function* conflictOf(sight: Sight, player: number, fate: 'mortality' | 'wanderlust'): Generator<Move> {
  const [active, resisting] = [sight.character(player), sight.character(GM)];
  const terms = { active, resisting, goal: GOAL, stakes: STAKES, onMomentum: false, combat: false };
  yield { player, type: 'conflict.declare', args: terms };
  const conflict = sight.conflict().id;

  let tie: string | null = null;
  do {
    const roll: string = yield* rolling(sight, player, tie);
    const { outcome, narrator, twist } = sight.verdict();
    const telling = { roll, text: TELLING, vulnerability: outcome === 'partial' ? 'Shamed before her court' : null };
    yield { player: narrator === 'active' ? player : GM, type: 'conflict.narrate', args: telling };
    if (twist) yield { player: GM, type: 'conflict.twist', args: { roll, text: GOAL, fate } };
    if (outcome === 'pinned') yield { player, type: 'hold.finish', args: { conflict, text: TELLING } };
    if (outcome === 'partial') {
      yield { player: GM, type: 'sheet.mend', args: { character: resisting, vulnerability: sight.vulnerability() } };
    }
    tie = outcome === 'unresolved' ? roll : null;
  } while (tie);
}

/**
 * The three other players take turns against the GM's figure, for ever: nobody spends, a twist never takes a last
 * point, and each vulnerability is mended.
 */
export function* workload(sight: Sight): Generator<Move, never> {
  for (let turn = 0; ; turn++)
    yield* conflictOf(sight, 1 + (turn % (PLAYERS - 1)), turn % 2 ? 'mortality' : 'wanderlust');
}
