import { need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { sealOf } from '../../model/dice/hashes';
import { eachRole, ROLES, type Role } from '../../model/dice/pool';
import type { Conflict, Modifier } from '../../model/records/conflict';
import { eachFate } from '../../model/records/scores';
import { changeScores } from '../../state/scores.effects';
import { holderOf, isGm } from '../../state/seats.queries';
import { paymentsOf, poolOf } from './sides.queries';

/** Deals the two hands, unless a contribution is still awaited. */
export function dealIfComplete(draft: Draft, conflict: Conflict): void {
  const [seals, urn] = [need(draft.table, 'seals'), need(draft.table, 'urn')];
  if (ROLES.some((role) => seals[role].awaited)) return;
  const contributions = eachRole((role) => urn[role].contribution);
  for (const role of ROLES) {
    const rolled = draft.env.faces(urn[role].seed, contributions, poolOf(conflict[role], role));
    const holder = holderOf(draft.table, conflict[role].seat);
    draft.put({ kind: 'hand', id: draft.env.newId(), holder, role, rolled, placement: null });
  }
}

/** Fixes the pools and seals the seeds. No contribution is sent before this, so the server cannot pick seeds to suit them. */
function roll(draft: Draft, conflict: Conflict): void {
  const { env } = draft;
  for (const { character, points, cause } of paymentsOf(conflict.resisting)) {
    const payer = need(draft.table, 'character', character);
    if (payer.type !== 'figure')
      changeScores(
        draft,
        payer,
        eachFate((fate) => payer.scores[fate] - points[fate]),
        cause,
      );
  }
  const commitments = eachRole((role) => conflict[role].commitment);
  const seeds = env.newSeeds(
    eachRole((role) => poolOf(conflict[role], role)),
    commitments,
  );
  const sealed = (role: Role) => {
    const commitment = commitments[role];
    return { seal: sealOf(seeds[role], env.hashes), commitment, awaited: commitment !== null, lock: null };
  };
  const id = env.newId();
  const rolled: Conflict = {
    ...conflict,
    ...eachRole((role) => ({ ...conflict[role], commitment: null })),
    stage: 'placing',
    roll: id,
  };
  draft.clear('reveal', 'elegy');
  draft.put(
    rolled,
    { kind: 'seals', id: 'seals', roll: id, ...eachRole(sealed) },
    {
      kind: 'urn',
      id: 'urn',
      ...eachRole((role) => ({ seed: seeds[role], contribution: null, salt: env.newSecret() })),
    },
  );
  dealIfComplete(draft, rolled);
}

/** Gives these words, and rolls if they were the last. A commitment counts only for a side that the actor holds. */
export function giveWords(
  draft: Draft,
  conflict: Conflict,
  words: readonly (Role | 'gm')[],
  commitment: string | null,
): void {
  const allow = (m: Modifier): Modifier => (isGm(draft) && m.ruling === 'proposed' ? { ...m, ruling: 'allowed' } : m);
  const sides = eachRole((role) => ({
    ...conflict[role],
    ...(words.includes(role) && { ready: true, commitment: conflict[role].seat === draft.actor ? commitment : null }),
    modifiers: conflict[role].modifiers.map(allow),
  }));
  const next = { ...conflict, ...sides, gmReady: conflict.gmReady || words.includes('gm') };
  if (next.gmReady && next.active.ready && next.resisting.ready) roll(draft, next);
  else draft.put(next);
}
