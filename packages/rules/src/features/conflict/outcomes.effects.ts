import { all, need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import type { Conflict, Reveal } from '../../model/records/conflict';
import { involving, setbackId } from '../../state/conflicts.queries';
import { slay } from './blows.effects';
import { offerNextAttack } from './next-attack.effects';

/** Ends a conflict with no winner. If it was a hold, a rescue whose dice are not on the table has nothing left to do. */
export function abandon(draft: Draft, conflict: Conflict): void {
  draft.remove(conflict);
  for (const rescue of all(draft.table, 'conflict')) {
    const unrolled = rescue.stage === 'waiting' || rescue.stage === 'gathering' || rescue.stage === 'open';
    if (rescue.breaks === conflict.id && unrolled) draft.remove(rescue);
  }
}

/** Whoever has died or left takes their conflicts, pledges and momentum with them. */
export function leavePlay(draft: Draft, character: string): void {
  for (const conflict of involving(draft.table, character)) abandon(draft, conflict);
  for (const pledge of all(draft.table, 'pledge')) if (pledge.character === character) draft.remove(pledge);
  draft.remove({ kind: 'momentum', id: character });
}

/** A full success ends the conflict, breaks the hold that it was allowed against, and in a fight it kills. */
export function winFully(draft: Draft, conflict: Conflict): void {
  const { active, resisting } = conflict;
  draft.remove(conflict);
  draft.wins.push({ conflict: conflict.id, winner: active.character, outcome: 'full' });
  const hold = conflict.breaks === null ? undefined : draft.table.conflict.get(conflict.breaks);
  if (hold && hold.active.character !== active.character) {
    draft.remove(hold);
    offerNextAttack(draft, hold);
    const name = (character: string) => need(draft.table, 'character', character).name;
    draft.notice('conflict', `${name(active.character)} breaks the hold on ${name(hold.resisting.character)}.`);
  }
  if (conflict.deathblow === 'landed') slay(draft, conflict);
  // Slain, driven off or snatched away, the loser of a fight is out of all else that they were in.
  if (conflict.combat) leavePlay(draft, resisting.character);
}

/** What a roll leaves behind once it has been told. */
export function conclude(draft: Draft, reveal: Reveal): void {
  draft.put({ ...reveal, owes: null });
  const conflict = draft.table.conflict.get(reveal.conflict);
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
      draft.remove(conflict);
      if (conflict.combat) offerNextAttack(draft, conflict);
      else draft.put(setback);
      break;
    case 'unresolved':
      draft.put({ ...conflict, stage: 'open', onMomentum: false });
      break;
    case 'partial':
      draft.remove(conflict);
      draft.wins.push({ conflict: conflict.id, winner: conflict.active.character, outcome });
      offerNextAttack(draft, conflict);
      break;
    case 'pinned':
      draft.put({ ...conflict, stage: 'held', onMomentum: false });
      break;
    case 'full':
      winFully(draft, conflict);
      break;
  }
  if (outcome !== 'failed' && draft.table.setback.get(setback.id)?.goal === conflict.goal) draft.remove(setback);
  if (momentum) draft.put({ kind: 'momentum', id: conflict.active.character, goal: conflict.goal });
}

/** The seat that owes the next part of the telling. */
export function tellerOf(reveal: Reveal): string {
  return reveal[reveal.owes === 'twist' ? 'resisting' : reveal.verdict.narrator].seat;
}
