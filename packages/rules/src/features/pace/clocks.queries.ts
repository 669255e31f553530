import { type AwaitedMove, all, type MoveTask, need, type Presence, type Table } from '../../engine';
import type { Clock } from '../../model';
import { isByPost, voiceOf } from '../../state';
import { awaited } from '../turns/awaited.queries';

/** The reminder comes with this share of the time left. */
export const REMINDER_SHARE = 1 / 4;

/** The awaited moves under the seats that must make them, each seat's most pressing first. */
export function movesBySeat(table: Table, presence: Presence = {}): Map<string, [AwaitedMove, ...AwaitedMove[]]> {
  const moves = new Map<string, [AwaitedMove, ...AwaitedMove[]]>();
  for (const move of awaited(table, presence)) {
    const seat = voiceOf(table, move.seat);
    moves.set(seat, [...(moves.get(seat) ?? []), move]);
  }
  return moves;
}

export type Deadline = { seat: string; need: MoveTask; due: number | null };

/** Each awaited seat once, with what it is most needed for, and by when. */
export function deadlinesOf(table: Table, presence: Presence = {}): Deadline[] {
  return [...movesBySeat(table, isByPost(table) ? {} : presence)].map(([seat, [{ task }]]) => ({
    seat,
    need: task,
    due: table.clock.get(seat)?.due ?? null,
  }));
}

/** When a clock next calls for something: its reminder, or after that its deadline. */
export function alarmOf(table: Table, { due, reminded }: Clock): number {
  if (due === null) return Infinity;
  return reminded ? due : due - 1000 * REMINDER_SHARE * need(table, 'pace').seconds;
}

/** When time alone will next change the table, if ever. A pause stops it. */
export function nextAlarmOf(table: Table): number | null {
  if (!isByPost(table) || table.pause.size > 0) return null;
  const alarms = all(table, 'clock').map((clock) => alarmOf(table, clock));
  const next = Math.min(...alarms, ...all(table, 'absence').map(({ until }) => until ?? Infinity));
  return next === Infinity ? null : next;
}
