import { GRAMMARS } from '@wine-dark-sea/rules/lib';
import { LANGUAGE, LOCALE, t } from '../platform/language';

const DAY_MS = 86_400_000;

function daysFromToday(time: number): number {
  const midnight = (at: number) => new Date(at).setHours(0, 0, 0, 0);
  return Math.round((midnight(time) - midnight(Date.now())) / DAY_MS);
}

/** "today", "tomorrow", "Thursday" or "3 January", in the reader's own time zone. */
export function dayOf(time: number): string {
  const days = daysFromToday(time);
  const far: Intl.DateTimeFormatOptions = Math.abs(days) < 7 ? { weekday: 'long' } : { day: 'numeric', month: 'long' };
  return Math.abs(days) <= 1
    ? new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' }).format(days, 'day')
    : new Date(time).toLocaleDateString(GRAMMARS.of(LANGUAGE).locale, far);
}

/** "19:30", "tomorrow at 19:30" or "Thursday at 7:30 PM", on the clock that the browser prefers. */
export function timeOf(time: number): string {
  const hour = new Date(time).toLocaleTimeString(LOCALE, { timeStyle: 'short' });
  return daysFromToday(time) === 0 ? hour : t('{day} at {hour}', { day: dayOf(time), hour });
}
