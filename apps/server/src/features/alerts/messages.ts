import type { AlertJob } from '@wine-dark-sea/host';
import {
  all,
  bidiIsolated,
  counted,
  listed,
  nameOfSeat,
  need,
  type Table,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import { type Deadline, deadlinesOf, NEEDS } from '@wine-dark-sea/rules/features';

/** `seat` is the one that its link opens. It is made only of what a spectator could see. */
export type Message = { title: string; body: string; seat: string };

export function titleOf(table: Table): string {
  return need(table, 'voyage').name || whereabouts(table);
}

/** A server does not know its readers' time zones, so it says how long is left. */
function timeLeft(due: number | null, now: number): string {
  if (due === null) return '';
  const minutes = Math.max(1, Math.round((due - now) / 60_000));
  const hours = Math.round(minutes / 60);
  const left =
    hours >= 48
      ? counted(Math.round(hours / 24), 'day')
      : minutes >= 60
        ? counted(hours, 'hour')
        : counted(minutes, 'minute');
  return ` ${left} left.`;
}

/** The moves that an alert is about, and that are still owed. Someone who has said that they are away is left in peace. */
function movesIn(table: Table, { clocks }: AlertJob): Deadline[] {
  const seats = all(table, 'clock').flatMap(({ id, clock }) => (clocks.includes(clock) ? id : []));
  return deadlinesOf(table).filter(({ seat }) => seats.includes(seat) && !table.absence.get(seat)?.until);
}

/** What to tell one seat, or with null the table's chat. It is null if there is no longer anything to tell. */
export function messageFor(table: Table, job: AlertJob, seat: string | null, now: number): Message | null {
  const title = titleOf(table);
  if (job.about === 'sleep') {
    const body = 'Nobody has answered, so the voyage is asleep. Any move wakes it.';
    const wanted = table.pace.get('pace')?.asleep && !table.absence.has(seat ?? '');
    return wanted ? { title, body, seat: seat ?? need(table, 'offices').gm } : null;
  }
  const moves = movesIn(table, job).filter((move) => seat === null || move.seat === seat);
  const [first] = moves;
  if (!first) return null;

  const reminder = job.about === 'reminder';
  const waiting = (task: Deadline['need']) => {
    const names = listed(moves.flatMap((move) => (move.need === task ? nameOfSeat(table, move.seat) : [])));
    return `${reminder ? 'Still waiting' : 'Waiting'} for ${names} to ${NEEDS[task]}.`;
  };
  const words =
    seat === null
      ? [...new Set(moves.map((move) => move.need))].map(waiting).join(' ')
      : `${reminder ? 'Still your' : 'Your'} move, ${bidiIsolated(nameOfSeat(table, seat))}: ${NEEDS[first.need]}.`;
  return { title, body: words + timeLeft(first.due, now), seat: first.seat };
}
