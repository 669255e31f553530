import { type AwaitedMove, all, DEFAULT_LIMITS, type MoveTask, need, type Presence, type Table } from '../../engine';
import { type Conflict, ROLES, type Role } from '../../model';
import { gmOf, heldByOne, nextInLine, openConflicts, playerOf } from '../../state';
import { awaitedRoles } from './hands.queries';
import { finishHold } from './holds.commands';
import { tellerOf } from './outcomes.effects';

function awaitedForDice(table: Table, presence: Presence, live: Conflict): AwaitedMove[] {
  const sides = (roles: readonly Role[], task: MoveTask) =>
    roles.map((role) => ({ seat: live[role].seat, task, character: live[role].character }));
  const contributions = sides(awaitedRoles(table), 'contribute');
  if (contributions.length === 0)
    return sides(
      ROLES.filter((role) => !live[role].locked),
      'lock-in',
    );
  const gm = gmOf(table);
  const stuck = contributions.find(({ seat }) => seat !== gm && (presence[seat] ?? 'here') !== 'here');
  return stuck ? [...contributions, { ...stuck, seat: gm, task: 'start-over' }] : contributions;
}

/** Whom a conflict waits for while it has the stage. */
export function awaitedInRoll(table: Table, presence: Presence, live: Conflict): AwaitedMove[] {
  const gm = gmOf(table);
  if (live.stage === 'placing') return awaitedForDice(table, presence, live);
  if (live.stage === 'slaying' || live.deathblow === 'falling')
    return [{ seat: live.resisting.seat, task: 'face-death', character: live.resisting.character }];
  if (live.stage === 'revealed') {
    const reveal = need(table, 'reveal');
    return [{ seat: tellerOf(reveal), task: reveal.owes === 'twist' ? 'twist' : 'narrate' }];
  }
  if (heldByOne(live)) return [{ seat: gm, task: 'give-side' }];
  const unready = ROLES.flatMap((role) => (live[role].ready ? [] : live[role].seat));
  const seats = [...new Set(live.gmReady ? unready : [...unready, gm])];
  // Whoever is still choosing dice comes first, so that the others are not asked again at every die.
  const choosing = seats.filter((seat) => seat === live.changed?.[0]?.by);
  return (choosing.length ? choosing : seats).map((seat) => ({ seat, task: 'say-ready' }));
}

function owedBySide(table: Table, conflict: Conflict, role: Role, task: MoveTask): AwaitedMove {
  return { seat: playerOf(table, conflict, role), task, conflict: conflict.id };
}

function awaitedInHold(table: Table, hold: Conflict): AwaitedMove[] {
  if (hold.combat && !hold.pleaded) return [owedBySide(table, hold, 'resisting', 'plead')];
  const move = owedBySide(table, hold, 'active', 'finish-hold');
  const ctx = { table, actor: move.seat, presence: {}, limits: DEFAULT_LIMITS };
  return finishHold.check(ctx, { conflict: hold.id, text: '' }) ? [] : [move];
}

function awaitedInLine(table: Table, open: readonly Conflict[]): AwaitedMove[] {
  const next = nextInLine(table);
  if (next?.riposte) return [owedBySide(table, next, 'active', 'strike-back')];
  if (next)
    return [{ seat: gmOf(table), task: 'take-up', conflict: next.id }, owedBySide(table, next, 'active', 'take-up')];
  const standoff = open.find(({ stage, combat }) => stage === 'open' && combat);
  return standoff ? [owedBySide(table, standoff, standoff.resisting.agrees ? 'active' : 'resisting', 'fight-on')] : [];
}

/** What earlier rolls have left to be seen to, most pressing first. */
export function awaitedBetweenRolls(table: Table): AwaitedMove[] {
  const open = openConflicts(table);
  const [hold] = open.flatMap((conflict) => (conflict.stage === 'held' ? awaitedInHold(table, conflict) : []));
  if (hold) return [hold];
  const ahead = all(table, 'momentum').map(
    ({ id }): AwaitedMove => ({ seat: need(table, 'character', id).seat, task: 'use-momentum', character: id }),
  );
  return [...ahead, ...awaitedInLine(table, open)];
}
