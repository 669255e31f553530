import { createHash } from 'node:crypto';
import type { Env } from '@wine-dark-sea/rules/core';
import { checkableDice } from '@wine-dark-sea/rules/core';
import { SYSTEM_ENV } from '../../../apps/server/src/env/system-env';

export function keyOf(name: string): string {
  return createHash('sha256').update(name).digest('base64url');
}

/** The same ids, secrets, picks, dice and time on every run, so that two games can be compared byte for byte. */
export function repeatableEnv(salt = ''): Env {
  let count = 0;
  const next = (length: number) => keyOf(salt + ++count).slice(0, length);
  return {
    ...SYSTEM_ENV,
    now: () => 1_800_000_000_000,
    newId: () => next(12),
    newSecret: () => next(22),
    pick: () => 0,
    dice: checkableDice(() => next(22)),
  };
}
