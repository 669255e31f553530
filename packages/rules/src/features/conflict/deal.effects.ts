import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Conflict, eachFate, eachRole, type Modifier, ROLES, type Role, sealOf } from '../../model';
import { changeScores, gmOf, heldByOne, holderOf, isByPost, isGm, voiceOf } from '../../state';
import { paymentsOf, poolOf } from './sides.queries';

/** Deals the two hands, unless a contribution is still awaited. */
export function dealIfComplete(tx: Transaction, conflict: Conflict): void {
  const [seals, secrets] = [need(tx.table, 'seals'), need(tx.table, 'urn')];
  if (ROLES.some((role) => seals[role].awaited)) return;
  const contributions = eachRole((role) => secrets[role].contribution);
  for (const role of ROLES) {
    const rolled = tx.env.dice.hand(secrets[role].seed, contributions, poolOf(conflict[role], role));
    const holder = holderOf(tx.table, conflict[role].seat);
    tx.put({ kind: 'hand', id: tx.env.newId(), holder, role, rolled, placement: null });
  }
}

/** Fixes the pools and seals the seeds. No contribution is sent before this, so the server cannot pick seeds to suit them. */
function roll(tx: Transaction, conflict: Conflict): void {
  const { env } = tx;
  for (const { character, points, cause } of paymentsOf(conflict.resisting)) {
    const payer = need(tx.table, 'character', character);
    if (payer.type !== 'figure')
      changeScores(
        tx,
        payer,
        eachFate((fate) => payer.scores[fate] - points[fate]),
        cause,
      );
  }
  // By post, the side that was ready first has gone, and cannot be asked for its contribution.
  const commitments = eachRole((role) =>
    isByPost(tx.table) && conflict[role].seat !== tx.actor ? null : conflict[role].commitment,
  );
  const seeds = env.dice.newSeeds(
    eachRole((role) => poolOf(conflict[role], role)),
    commitments,
  );
  const sealed = (role: Role) => {
    const commitment = commitments[role];
    return { seal: sealOf(seeds[role], env.dice.hashes), commitment, awaited: commitment !== null, lock: null };
  };
  const id = env.newId();
  const rolled: Conflict = {
    ...conflict,
    ...eachRole((role) => ({ ...conflict[role], commitment: null })),
    stage: 'placing',
    roll: id,
  };
  tx.clear('reveal', 'elegy');
  tx.put(
    rolled,
    { kind: 'seals', id: 'seals', roll: id, ...eachRole(sealed) },
    {
      kind: 'urn',
      id: 'urn',
      ...eachRole((role) => ({ seed: seeds[role], contribution: null, salt: env.newSecret() })),
    },
  );
  dealIfComplete(tx, rolled);
}

/** Gives these words, and rolls if they were the last. A commitment counts only for a side that the actor holds. */
export function markReady(
  tx: Transaction,
  conflict: Conflict,
  words: readonly (Role | 'gm')[],
  commitment: string | null,
): void {
  const allow = (m: Modifier): Modifier => (isGm(tx) && m.ruling === 'proposed' ? { ...m, ruling: 'allowed' } : m);
  const sides = eachRole((role) => ({
    ...conflict[role],
    ...(words.includes(role) && { ready: true, commitment: conflict[role].seat === tx.actor ? commitment : null }),
    modifiers: conflict[role].modifiers.map(allow),
  }));
  const next = { ...conflict, ...sides, gmReady: conflict.gmReady || words.includes('gm') };
  if (next.gmReady && next.active.ready && next.resisting.ready) roll(tx, next);
  else tx.put(next);
}

/** Gives the actor's own word for a conflict that they have just brought on. A GM who holds neither side is not waited for. */
export function readyAtOnce(tx: Transaction, id: string, commitment: string | null): void {
  const conflict = need(tx.table, 'conflict', id);
  if (conflict.stage !== 'gathering' || heldByOne(conflict) || tx.table.debt.size > 0) return;
  const own = ROLES.filter((role) => conflict[role].seat === tx.actor);
  const gmLooks = !isGm(tx) && ROLES.some((role) => voiceOf(tx.table, conflict[role].seat) === gmOf(tx.table));
  markReady(tx, conflict, gmLooks ? own : [...own, 'gm'], commitment);
}
