// The workload's part of the game, for the peers. It changes their state in place, as both frameworks expect. It hides
// and hashes what ours does, and checks whose move it is, but parses no schema and knows no other rule.
import { createHmac } from 'node:crypto';
import { BASE_DICE, eachRole, highestFirst, ROLES, type Role, resolveConflict, SLOTS } from '@wine-dark-sea/rules/core';
import type { Sheet } from '../crew';
import { type Commands, GM, type Placed, randomText, sha256 } from '../workload';

type Side = typeof NO_SIDE;
export type Stage = typeof NO_STAGE;
type Secret = { seed: string; salt: string; contribution: string; rolled: number[]; placement: Placed | null };
export type Secrets = Record<Role, Secret>;

export const NO_SIDE = { character: '', player: 0, commitment: '', seal: '', awaited: false, lock: '', shown: '' };
export const NO_STAGE = {
  ...{ id: '', pools: '', roll: '', step: 'empty', goal: '', harm: false, detention: false },
  ...{ outcome: '', narrator: '', twist: false },
};

export function newSecrets(): Secrets {
  return eachRole(() => ({
    seed: randomText(16),
    salt: randomText(16),
    contribution: '',
    rolled: [],
    placement: null,
  }));
}

/** One table, as a framework keeps it. */
export type Board = Record<Role, Side> & {
  stage: Stage;
  secrets: Secrets;
  character(id: string): Omit<Sheet, 'epithets' | 'motivations'> | undefined;
  log(entry: object): void;
  /** Shows a player their own dice, unless the framework does that by itself. */
  deal?(player: number, rolled: number[]): void;
};

/** The workload makes no illegal move, so one is a fault, and ends the run. */
function insist(condition: unknown): asserts condition {
  if (!condition) throw new Error('That move is not allowed.');
}

function roleOf(board: Board, player: number): Role {
  const role = ROLES.find((one) => board[one].player === player);
  insist(role);
  return role;
}

function log(board: Board, kind: string, body: object): void {
  board.log({ kind, id: randomText(9), at: Date.now(), ...body });
}

function facesOf(seed: string, contributions: string, count: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    for (const byte of createHmac('sha256', seed).update(`${contributions}:${block}`).digest()) {
      if (byte < 252 && faces.length < count) faces.push(1 + (byte % 6));
    }
  }
  return faces;
}

function poolOf(board: Board, role: Role): number {
  return BASE_DICE[board.character(board[role].character)?.hero ? 'hero' : 'mortal'][role];
}

function gather(board: Board): void {
  board.stage.step = 'gathering';
  board.stage.pools = randomText(9);
  for (const role of ROLES) board[role].commitment = '';
}

function reveal(board: Board): void {
  const { stage, secrets } = board;
  insist(secrets.active.placement && secrets.resisting.placement);
  const verdict = resolveConflict(secrets.active.placement, secrets.resisting.placement);
  const sides = eachRole((role) => {
    const { seed, salt, contribution, rolled, placement } = secrets[role];
    const { character, player, seal, commitment, lock } = board[role];
    const dice = { rolled: [...rolled], placement: { ...placement } };
    board[role].shown = JSON.stringify(dice);
    const name = board.character(character)?.name;
    return { character, name, player, ...dice, seed, salt, contribution, seal, commitment, lock };
  });
  Object.assign(stage, {
    step: 'revealed',
    outcome: verdict.outcome,
    narrator: verdict.narrator,
    twist: verdict.twist,
  });
  log(board, 'roll', { roll: stage.roll, conflict: stage.id, goal: stage.goal, verdict, ...sides });
}

function conclude({ stage }: Board): void {
  stage.step = stage.outcome === 'unresolved' ? 'open' : stage.outcome === 'pinned' ? 'held' : 'empty';
}

type Rules = { [Type in keyof Commands]: (board: Board, player: number, args: Commands[Type]) => void };

export const RULES: Rules = {
  'conflict.declare'(board, player, { goal, stakes, ...cast }) {
    insist(board.stage.step === 'empty');
    for (const role of ROLES) {
      const character = board.character(cast[role]);
      insist(character && (character.player === player) === (role === 'active'));
      Object.assign(board[role], { character: character.id, player: character.player });
    }
    Object.assign(board.stage, { id: randomText(9), goal, ...stakes });
    gather(board);
  },
  'conflict.ready'(board, player, { pools, commitment }) {
    insist(board.stage.step === 'gathering' && board.stage.pools === pools);
    board[roleOf(board, player)].commitment = commitment;
    if (ROLES.some((role) => !board[role].commitment)) return;
    Object.assign(board.stage, { step: 'placing', roll: randomText(9) });
    Object.assign(board.secrets, newSecrets());
    for (const role of ROLES) {
      const seal = sha256(`seed:${board.secrets[role].seed}`);
      Object.assign(board[role], { seal, awaited: true, lock: '', shown: '' });
    }
  },
  'conflict.contribute'(board, player, { roll, contribution }) {
    const [own, { secrets }] = [roleOf(board, player), board];
    insist(board.stage.roll === roll && board[own].awaited);
    insist(board[own].commitment === sha256(`contribution:${contribution}`));
    board[own].awaited = false;
    secrets[own].contribution = contribution;
    if (ROLES.some((role) => board[role].awaited)) return;
    for (const role of ROLES) {
      const both = `${secrets.active.contribution}:${secrets.resisting.contribution}`;
      secrets[role].rolled = facesOf(secrets[role].seed, both, poolOf(board, role));
      board.deal?.(board[role].player, secrets[role].rolled);
    }
  },
  'conflict.lock'(board, player, { roll, placement }) {
    const role = roleOf(board, player);
    const [secret, faces] = [board.secrets[role], SLOTS.map((slot) => placement[slot])];
    insist(board.stage.roll === roll && !secret.placement);
    insist(highestFirst(faces).join() === highestFirst(secret.rolled).slice(0, SLOTS.length).join());
    secret.placement = placement;
    board[role].lock = sha256(`lock:${secret.salt}:${faces.join('')}`);
    if (board.active.lock && board.resisting.lock) reveal(board);
  },
  'conflict.narrate'(board, player, { roll, text, vulnerability }) {
    const { stage } = board;
    insist(stage.step === 'revealed' && stage.roll === roll && roleOf(board, player) === stage.narrator);
    log(board, 'passage', { voice: 'outcome', player, text });
    const loser = board.character(board.resisting.character);
    if (loser && vulnerability) {
      loser.vulnerability = vulnerability;
      log(board, 'notice', { text: `${loser.name} is vulnerable: “${vulnerability}”.` });
    }
    if (stage.twist) stage.step = 'twisting';
    else conclude(board);
  },
  'conflict.twist'(board, player, { roll, text, fate }) {
    const payer = board.character(board.active.character);
    insist(payer && board.stage.step === 'twisting' && board.stage.roll === roll && board.resisting.player === player);
    log(board, 'passage', { voice: 'twist', player, text });
    if (payer[fate] > 1) log(board, 'scores', { name: payer.name, fate, to: --payer[fate] });
    else log(board, 'notice', { text: `The twist costs ${payer.name} nothing: it never takes a last point.` });
    conclude(board);
  },
  'conflict.start-again'(board, player, { roll, commitment }) {
    insist(board.stage.step === 'open' && board.stage.roll === roll && board.active.player === player);
    gather(board);
    board.active.commitment = commitment;
  },
  'hold.finish'(board, player, { conflict, text }) {
    insist(board.stage.step === 'held' && board.stage.id === conflict && board.active.player === player);
    log(board, 'notice', { text: `The hold is pressed to a full success: “${board.stage.goal}”.` });
    log(board, 'passage', { voice: 'outcome', player, text });
    board.stage.step = 'empty';
  },
  'sheet.mend'(board, player, { character, vulnerability }) {
    const mended = board.character(character);
    insist(player === GM && mended?.vulnerability === vulnerability);
    mended.vulnerability = '';
    log(board, 'notice', { text: `${mended.name} is mended of “${vulnerability}”.` });
  },
};
