import { create } from 'zustand';
import { localStore } from '../../platform/storage';
import type { Session } from '../../session/session';

/**
 * How far this browser can vouch for some dice. `sure`: it helped to make a roll's. `own`: it helped to make open ones.
 * `seen`: it saw a roll's seals at the time. `late`: it has only the record.
 */
export type Check = { basis: 'sure' | 'own' | 'seen' | 'late'; faults: string[] };

/** By a roll's id, or for open dice by their entry's. */
export const useChecks = create<Record<string, Check>>(() => ({}));

export function keyOf({ state }: Session, name: string): string {
  return `draft:${state.id}:${state.seat}:${name}`;
}

export function report(session: Session, id: string, check: Check): void {
  // A fault outlasts a reload, since only this browser may have been able to see it.
  const key = keyOf(session, `faults:${id}`);
  const faults = [...new Set([...(localStore.read<string[]>(key) ?? []), ...check.faults])];
  if (faults.length) localStore.write(key, faults);
  useChecks.setState({ [id]: { ...check, faults } });
}
