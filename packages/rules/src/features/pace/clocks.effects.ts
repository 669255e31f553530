import { all, type MoveTask, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, sameData } from '../../lib';
import { isAlone, isByPost, nameOfSeat } from '../../state';
import { movesStory } from '../undo/acts.effects';
import { movesBySeat } from './clocks.queries';

/** These hold nobody up, so they have no deadline. */
const UNTIMED: readonly MoveTask[] = ['invite', 'make-mariner', 'cover', 'add-epilogue'];

/** The actor is playing, so they are no longer late, and the table is awake. */
export function noteAnswer(tx: Transaction): void {
  const { table, actor } = tx;
  const pace = table.pace.get('pace');
  if (!pace) return;
  if (pace.asleep)
    tx.notice('seats', msg('wakes-voyage', '{player} wakes the voyage.', { player: nameOfSeat(table, actor) }));
  if (table.absence.get(actor)?.until === null) {
    tx.remove({ kind: 'absence', id: actor });
    tx.notice('seats', msg('back', '{player} is back.', { player: nameOfSeat(table, actor) }));
  }
  const answered = { ...pace, unanswered: 0, late: pace.late.filter((seat) => seat !== actor), asleep: false };
  if (!sameData(answered, pace)) tx.put(answered);
}

/**
 * Gives each awaited seat a clock for its move, and takes the others' away. `mover` has just played, and with `afresh` their
 * time starts again. It changes nothing where the story has not moved, so it cannot betray a private command.
 */
export function setClocks(tx: Transaction, mover: string | null = null, afresh = false): void {
  const { table, env } = tx;
  const pace = table.pace.get('pace');
  if (!pace || table.pause.size > 0) return;
  const moves = movesBySeat(table);
  if (pace.asleep || isAlone(table)) moves.clear();
  for (const clock of all(table, 'clock')) if (!moves.has(clock.id)) tx.remove(clock);

  for (const [seat, own] of moves) {
    const [{ task }] = own;
    const timed = own.some(({ task }) => !UNTIMED.includes(task)) && !table.seat.get(seat)?.vacant;
    const old = table.clock.get(seat);
    // A clock that has run out and been stopped was timed too.
    const stands = old?.need === task && timed === (old.due !== null || old.reminded);
    if (stands && !(timed && seat === mover && (afresh || old.due === null))) continue;
    const from = Math.max(env.now(), table.absence.get(seat)?.until ?? 0);
    const due = timed ? from + 1000 * pace.seconds : null;
    tx.put({ kind: 'clock', id: seat, clock: env.newId(), need: task, due, reminded: false, known: seat === mover });
  }
}

/** Who has answered by the command that has just been decided, if anyone. Lifting a pause is nobody's answer. */
export function moverOf(tx: Transaction, before: Table): string | null {
  const plays = isByPost(before) && tx.table.pace === before.pace && tx.table.absence === before.absence;
  return plays && tx.table.pause === before.pause && movesStory(tx, before) ? tx.actor : null;
}
