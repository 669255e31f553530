import { all, type Clock, type Table } from '@wine-dark-sea/rules/core';
import { nextAlarmOf } from '@wine-dark-sea/rules/features';
import type { AlertJob, JobChanges, Scheduled } from '../store/jobs';

function newsOf(clock: Clock, old: Clock | undefined): AlertJob['about'] | null {
  if (old?.clock !== clock.clock) return clock.known ? null : 'move';
  return clock.reminded && clock.due !== null && (!old.reminded || old.due !== clock.due) ? 'reminder' : null;
}

/** The work that the row `seq` leaves for later, at a table that is played by post. */
export function jobsAfter(before: Table, after: Table, seq: number, now: number): JobChanges | undefined {
  if (before.pace.size + after.pace.size === 0) return undefined;
  const jobs = new Map<string, Scheduled | null>();
  const alarm = nextAlarmOf(after);
  if (alarm !== nextAlarmOf(before)) jobs.set('alarm', alarm === null ? null : { due: alarm, job: { type: 'alarm' } });

  const alert = (about: AlertJob['about'], clocks: string[]) =>
    jobs.set(`${about}-${seq}`, { due: now, job: { type: 'alert', about, clocks } });
  for (const about of ['move', 'reminder'] as const) {
    const clocks = all(after, 'clock').filter((clock) => newsOf(clock, before.clock.get(clock.id)) === about);
    if (clocks.length)
      alert(
        about,
        clocks.map(({ clock }) => clock),
      );
  }
  if (after.pace.get('pace')?.asleep && before.pace.get('pace')?.asleep === false) alert('sleep', []);
  return jobs.size ? jobs : undefined;
}
