import type { AlertJob } from '@wine-dark-sea/host';
import {
  all,
  languageOf,
  type Message,
  msg,
  nameOfSeat,
  need,
  type Phrase,
  series,
  type Table,
  whereabouts,
  worded,
} from '@wine-dark-sea/rules/core';
import { type Deadline, deadlinesOf, NEEDS } from '@wine-dark-sea/rules/features';

/** `seat` is the one that its link opens. It is made only of what a spectator could see. */
export type Alert<Words = Phrase> = { title: Words; body: Words; seat: string; language: string };

/** A device has its alerts in its player's language, and a chat in the table's. */
export function wordsOf(alert: Alert, { language = alert.language }: { language?: string }): Alert<string> {
  return { ...alert, title: worded(alert.title, language), body: worded(alert.body, language) };
}

export function titleOf(table: Table): Phrase {
  return need(table, 'voyage').name || whereabouts(table);
}

/** A server does not know its readers' time zones, so it says how long is left. */
function timeLeft(due: number | null, now: number): Message | null {
  if (due === null) return null;
  const minutes = Math.max(1, Math.round((due - now) / 60_000));
  const hours = Math.round(minutes / 60);
  const left =
    hours >= 48
      ? msg('days-2', '{hours, plural, one {# day} other {# days}}', { hours: Math.round(hours / 24) })
      : minutes >= 60
        ? msg('hours', '{hours, plural, one {# hour} other {# hours}}', { hours })
        : msg('minutes', '{minutes, plural, one {# minute} other {# minutes}}', { minutes });
  return msg('left', '{left} left.', { left });
}

/** The moves that an alert is about, and that are still owed. Someone who has said that they are away is left in peace. */
function movesIn(table: Table, { clocks }: AlertJob): Deadline[] {
  const seats = all(table, 'clock').flatMap(({ id, clock }) => (clocks.includes(clock) ? id : []));
  return deadlinesOf(table).filter(({ seat }) => seats.includes(seat) && !table.absence.get(seat)?.until);
}

/** What to tell one seat, or with null the table's chat. It is null if there is no longer anything to tell. */
export function alertFor(table: Table, job: AlertJob, seat: string | null, now: number): Alert | null {
  const [title, language] = [titleOf(table), languageOf(table)];
  if (job.about === 'sleep') {
    const body = msg(
      'nobody-answered-voyage-asleep',
      'Nobody has answered, so the voyage is asleep. Any move wakes it.',
    );
    const wanted = table.pace.get('pace')?.asleep && !table.absence.has(seat ?? '');
    return wanted ? { title, body, language, seat: seat ?? need(table, 'offices').gm } : null;
  }
  const moves = movesIn(table, job).filter((move) => seat === null || move.seat === seat);
  const [first] = moves;
  if (!first) return null;

  const reminder = job.about === 'reminder';
  const waiting = (task: Deadline['need']) => {
    const names = moves.flatMap((move) => (move.need === task ? nameOfSeat(table, move.seat) : []));
    return reminder
      ? msg('still-waiting', 'Still waiting for {names} to {needs}.', { names, needs: NEEDS[task] })
      : msg('waiting', 'Waiting for {names} to {needs}.', { names, needs: NEEDS[task] });
  };
  const words =
    seat === null
      ? series([...new Set(moves.map((move) => move.need))].map(waiting))
      : reminder
        ? msg('still-move', 'Still your move, {player}: {needs}.', {
            player: nameOfSeat(table, seat),
            needs: NEEDS[first.need],
          })
        : msg('your-move', 'Your move, {player}: {needs}.', {
            player: nameOfSeat(table, seat),
            needs: NEEDS[first.need],
          });
  return { title, body: series([words, timeLeft(first.due, now)]), language, seat: first.seat };
}
