import { commitmentOf, liveConflict, need, type RuleContext } from '@wine-dark-sea/rules/core';
import { awaitedRoles } from '@wine-dark-sea/rules/features';
import { newSecret } from '../../platform/secrets';
import { localStore } from '../../platform/storage';

/** `sealed` is the pair of seals that it was sent against. It must never serve for another, whose seeds could have been picked to suit it. */
type Kept = { commitment: string; contribution: string; at: number; sealed?: string };

const KEY = 'contributions';
const MOST = 24;

function stored(): Kept[] {
  return localStore.read<Kept[]>(KEY) ?? [];
}

function keep(kept: Kept): void {
  localStore.write(KEY, [kept, ...stored().filter(({ commitment }) => commitment !== kept.commitment)].slice(0, MOST));
}

/** Draws a contribution, keeps it, and returns its hash as a command's argument. */
export function commit(): { commitment: string } {
  const contribution = newSecret(24);
  const commitment = commitmentOf(contribution);
  keep({ commitment, contribution, at: Date.now() });
  return { commitment };
}

export function isOurs(commitment: string | null): boolean {
  return stored().some((kept) => kept.commitment === commitment);
}

/** The contribution behind a commitment, or null if it has already been shown against other seals. */
export function release(commitment: string | null, sealed: string): Kept | null {
  const kept = stored().find((kept) => kept.commitment === commitment);
  if (!kept || (kept.sealed ?? sealed) !== sealed) return null;
  keep({ ...kept, sealed });
  return kept;
}

/** The dice wait for this seat's contribution, and it was drawn in another browser. */
export function hasLostContribution({ table, actor }: RuleContext): boolean {
  return awaitedRoles(table).some(
    (role) => liveConflict(table)?.[role].seat === actor && !isOurs(need(table, 'seals')[role].commitment),
  );
}
