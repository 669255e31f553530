import type { Scene } from '../engine/context';
import { all, byOrder, need, nextOrder, type Table } from '../engine/table';
import type { Draft } from '../engine/transaction';
import { type Refusal, refuse, refuseIf } from '../lib/refusal';
import type { Debt, Owing } from '../model/records/fate';
import type { Fate, Scores } from '../model/records/scores';
import { liveConflict } from './conflicts.queries';
import { changeScores } from './scores.effects';
import { nameOfSeat, speaksFor } from './seats.queries';

export type DebtOf<Type extends Owing['type']> = Debt & { owing: Extract<Owing, { type: Type }> };

export function debtsOf<Type extends Owing['type']>(table: Table, type: Type): DebtOf<Type>[] {
  return all(table, 'debt')
    .sort(byOrder)
    .filter((debt): debt is DebtOf<Type> => debt.owing.type === type);
}

export function firstDebt(table: Table): Debt | undefined {
  return all(table, 'debt').sort(byOrder)[0];
}

export function debtorOf(table: Table, debt: Debt): string {
  return need(table, 'character', debt.character).seat;
}

export function owe(draft: Draft, character: string, owing: Owing): void {
  draft.put({ kind: 'debt', id: draft.env.newId(), order: nextOrder(all(draft.table, 'debt')), character, owing });
}

/** The game does not roll, sail or land while someone owes it a choice. */
export function nothingOwed({ table }: Scene): Refusal | null {
  const debt = firstDebt(table);
  return debt ? refuse(`${nameOfSeat(table, debtorOf(table, debt))} has a choice to make first.`) : null;
}

/** Checks an answer to one debt of this type. */
export function answering<Type extends Owing['type']>(
  scene: Scene,
  id: string,
  type: Type,
  check: (debt: DebtOf<Type>) => Refusal | null,
): Refusal | null {
  const debt = debtsOf(scene.table, type).find((candidate) => candidate.id === id);
  if (!debt) return refuse('That choice has been made.');
  const debtor = debtorOf(scene.table, debt);
  return (
    refuseIf(!speaksFor(scene, debtor), `That is for ${nameOfSeat(scene.table, debtor)} to choose.`) ??
    refuseIf(liveConflict(scene.table)?.stage === 'placing', 'That waits until the dice are revealed.') ??
    check(debt)
  );
}

/** A point that a conflict forces from a character. It is paid as the command ends, unless an option holds it open. */
export function exact(draft: Draft, character: string, fate: Fate, cause: 'twist' | 'cheated'): void {
  owe(draft, character, { type: 'toll', fate, cause });
}

/** A toll never takes the last point. */
export function canPayToll(scores: Scores, fate: Fate): boolean {
  return scores[fate] > 1;
}

export function payToll(draft: Draft, debt: DebtOf<'toll'>): void {
  const { fate, cause } = debt.owing;
  const character = need(draft.table, 'character', debt.character);
  draft.remove(debt);
  if (character.type === 'figure') return;
  const score = character.scores[fate];
  if (canPayToll(character.scores, fate))
    changeScores(draft, character, { ...character.scores, [fate]: score - 1 }, cause);
  else
    draft.notice(
      'conflict',
      `The ${cause === 'twist' ? 'twist' : 'escape'} costs ${character.name} nothing: it never takes a last point.`,
    );
}
