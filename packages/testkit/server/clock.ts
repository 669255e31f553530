import type { Env } from '@wine-dark-sea/rules/core';
import { SYSTEM_ENV } from '../../../apps/server/src/env/system-env';

export const HOUR = 3_600_000;

/** An `env` whose time moves only when the test moves it. */
export function stoppedClock(env: Env = SYSTEM_ENV) {
  const clock = { now: Date.now(), env: { ...env, now: (): number => clock.now } };
  return clock;
}
