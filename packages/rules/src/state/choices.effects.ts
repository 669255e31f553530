import { all, byOrder, need, nextOrder, type RuleContext, type Table } from '../engine';
import type { Transaction } from '../engine/transaction';
import { msg, type Refusal, refuse, refuseIf } from '../lib';
import type { ChoiceTerms, Fate, PendingChoice, PendingChoiceOf, Scores } from '../model';
import { liveConflict } from './conflicts.queries';
import { changeScores } from './scores.effects';
import { nameOfSeat, speaksFor } from './seats.queries';

export function pendingChoicesOf<Type extends ChoiceTerms['type']>(table: Table, type: Type): PendingChoiceOf<Type>[] {
  return all(table, 'debt')
    .sort(byOrder)
    .filter((choice): choice is PendingChoiceOf<Type> => choice.owing.type === type);
}

export function firstPendingChoice(table: Table): PendingChoice | undefined {
  return all(table, 'debt').sort(byOrder)[0];
}

export function chooserOf(table: Table, choice: PendingChoice): string {
  return need(table, 'character', choice.character).seat;
}

export function requireChoice(tx: Transaction, character: string, owing: ChoiceTerms): void {
  tx.put({ kind: 'debt', id: tx.env.newId(), order: nextOrder(all(tx.table, 'debt')), character, owing });
}

/** The game does not roll, sail or land while someone owes it a choice. */
export function noChoicePending({ table }: RuleContext): Refusal | null {
  const choice = firstPendingChoice(table);
  return choice
    ? refuse(
        msg('choice-make-first', '{player} has a choice to make first.', {
          player: nameOfSeat(table, chooserOf(table, choice)),
        }),
      )
    : null;
}

/** Checks an answer to one pending choice of this type. */
export function checkAnswer<Type extends ChoiceTerms['type']>(
  ctx: RuleContext,
  id: string,
  type: Type,
  check: (choice: PendingChoiceOf<Type>) => Refusal | null,
): Refusal | null {
  const choice = pendingChoicesOf(ctx.table, type).find((candidate) => candidate.id === id);
  if (!choice) return refuse(msg('choice-been-made', 'That choice has been made.'));
  const debtor = chooserOf(ctx.table, choice);
  return (
    refuseIf(
      !speaksFor(ctx, debtor),
      msg('choose', 'That is for {player} to choose.', { player: nameOfSeat(ctx.table, debtor) }),
    ) ??
    refuseIf(
      liveConflict(ctx.table)?.stage === 'placing',
      msg('waits-until-dice', 'That waits until the dice are revealed.'),
    ) ??
    check(choice)
  );
}

/** A point that a conflict forces from a character. It is paid as the command ends, unless an option holds it open. */
export function chargeToll(tx: Transaction, character: string, fate: Fate, cause: 'twist' | 'cheated'): void {
  requireChoice(tx, character, { type: 'toll', fate, cause });
}

/** A toll never takes the last point. */
export function canPayToll(scores: Scores, fate: Fate): boolean {
  return scores[fate] > 1;
}

export function payToll(tx: Transaction, choice: PendingChoiceOf<'toll'>): void {
  const { fate, cause } = choice.owing;
  const character = need(tx.table, 'character', choice.character);
  tx.remove(choice);
  if (character.type === 'figure') return;
  const score = character.scores[fate];
  if (canPayToll(character.scores, fate))
    changeScores(tx, character, { ...character.scores, [fate]: score - 1 }, cause);
  else
    tx.notice(
      'conflict',
      cause === 'twist'
        ? msg('twist-costs-nothing', 'The twist costs {name} nothing: it never takes a last point.', {
            name: character.name,
          })
        : msg('escape-costs-nothing', 'The escape costs {name} nothing: it never takes a last point.', {
            name: character.name,
          }),
    );
}
