import { all, need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg } from '../../lib';
import type { Conflict, Reveal } from '../../model';
import { eachRole } from '../../model';
import { involving, setbackId } from '../../state';
import { slay } from './blows.effects';
import { offerNextAttack } from './next-attack.effects';
import { AT_REST } from './sides.queries';

/** Ends a conflict with no winner. If it was a hold, a rescue whose dice are not on the table has nothing left to do. */
export function abandon(tx: Transaction, conflict: Conflict): void {
  tx.remove(conflict);
  for (const rescue of all(tx.table, 'conflict')) {
    const unrolled = rescue.stage === 'waiting' || rescue.stage === 'gathering' || rescue.stage === 'open';
    if (rescue.breaks === conflict.id && unrolled) tx.remove(rescue);
  }
}

/** Whoever has died or left takes their conflicts, pledges and momentum with them. */
export function leavePlay(tx: Transaction, character: string): void {
  for (const conflict of involving(tx.table, character)) abandon(tx, conflict);
  for (const pledge of all(tx.table, 'pledge')) if (pledge.character === character) tx.remove(pledge);
  tx.remove({ kind: 'momentum', id: character });
}

/** A full success ends the conflict, breaks the hold that it was allowed against, and in a fight it kills. */
export function winFully(tx: Transaction, conflict: Conflict): void {
  const { active, resisting } = conflict;
  tx.remove(conflict);
  tx.wins.push({ conflict: conflict.id, winner: active.character, outcome: 'full' });
  const hold = conflict.breaks === null ? undefined : tx.table.conflict.get(conflict.breaks);
  if (hold && hold.active.character !== active.character) {
    tx.remove(hold);
    offerNextAttack(tx, hold);
    const name = (character: string) => need(tx.table, 'character', character).name;
    tx.notice(
      'conflict',
      msg('breaks-hold', '{name} {name, select, many {break} other {breaks}} the hold on {captive}.', {
        name: name(active.character),
        captive: name(hold.resisting.character),
      }),
    );
  }
  if (conflict.deathblow === 'landed') slay(tx, conflict);
  // Slain, driven off or snatched away, the loser of a fight is out of all else that they were in.
  if (conflict.combat) leavePlay(tx, resisting.character);
}

/** What a roll leaves behind once it has been told. */
export function conclude(tx: Transaction, reveal: Reveal): void {
  tx.put({ ...reveal, owes: null });
  const conflict = tx.table.conflict.get(reveal.conflict);
  // A tie can still be told after the other side has started it again.
  if (conflict?.stage !== 'revealed') return;

  const { outcome, momentum } = reveal.verdict;
  const setback = {
    kind: 'setback',
    id: setbackId(conflict.active.character, conflict.resisting.character),
    goal: conflict.goal,
  } as const;
  switch (outcome) {
    case 'failed':
      tx.remove(conflict);
      if (conflict.combat) offerNextAttack(tx, conflict);
      else tx.put(setback);
      break;
    case 'unresolved':
      tx.put({
        ...conflict,
        ...eachRole((role) => ({ ...conflict[role], ...AT_REST })),
        stage: 'open',
        onMomentum: false,
      });
      break;
    case 'partial':
      tx.remove(conflict);
      tx.wins.push({ conflict: conflict.id, winner: conflict.active.character, outcome });
      offerNextAttack(tx, conflict);
      break;
    case 'pinned':
      tx.put({ ...conflict, stage: 'held', onMomentum: false });
      break;
    case 'full':
      winFully(tx, conflict);
      break;
  }
  if (outcome !== 'failed' && tx.table.setback.get(setback.id)?.goal === conflict.goal) tx.remove(setback);
  if (momentum) tx.put({ kind: 'momentum', id: conflict.active.character, goal: conflict.goal });
}

/** The seat that owes the next part of the telling. */
export function tellerOf(reveal: Reveal): string {
  return reveal[reveal.owes === 'twist' ? 'resisting' : reveal.verdict.narrator].seat;
}
