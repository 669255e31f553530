import { all, need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import {
  type Conflict,
  eachRole,
  type Hand,
  lockOf,
  type Placement,
  ROLES,
  type Role,
  resolveCombat,
  resolveConflict,
  spentFates,
} from '../../model';
import { encounterOf, markParticipants, signatureOf, THE_FATES, updateVisit } from '../../state';
import { deathblowOn } from './blows.effects';
import { isInvolved } from './hands.queries';
import { AT_REST, pointsSpent, standing } from './sides.queries';

function reveal(tx: Transaction, conflict: Conflict): void {
  const [{ roll, ...seals }, secrets] = [need(tx.table, 'seals'), need(tx.table, 'urn')];
  const shown = (role: Role) => {
    const hand = all(tx.table, 'hand').find((candidate) => candidate.role === role);
    if (!hand?.placement) throw new Error(`The ${role} side has locked in without a placement.`);
    const { character, seat } = conflict[role];
    const { name } = need(tx.table, 'character', character);
    return { character, name, seat, rolled: hand.rolled, placement: hand.placement };
  };
  const [active, resisting] = [shown('active'), shown('resisting')];
  const verdict = resolveConflict(active.placement, resisting.placement);
  const combat = conflict.combat ? resolveCombat(active.placement, resisting.placement) : null;
  const routed =
    combat && verdict.outcome === 'full' && need(tx.table, 'character', resisting.character).status === 'divine';
  const revealed = {
    roll,
    conflict: conflict.id,
    goal: conflict.goal,
    active,
    resisting,
    verdict,
    combat,
    ...(routed && { escape: 'driven-off' as const }),
  };
  const pressing = all(tx.table, 'hand').flatMap(({ role, pressOn }) => (pressOn ? role : []));
  tx.clear('hand');
  tx.put({ kind: 'reveal', id: 'reveal', ...revealed, owes: 'narration' });
  const proof = eachRole((role) => {
    const { seal, commitment, lock } = seals[role];
    return { ...secrets[role], seal, commitment, lock: lock ?? '' };
  });
  const dice = ROLES.flatMap((role) => standing(conflict[role]).map((modifier) => ({ role, ...modifier })));
  const credits = dice.map(({ role, type, label, dice, by }) => {
    const onlooker = tx.table.seat.has(by) && !isInvolved({ ...tx, actor: by }, conflict);
    return { role, type, label, dice, by: onlooker ? signatureOf(tx.table, by) : null };
  });
  tx.log({ kind: 'roll', ...revealed, proof, ...(credits.length > 0 && { credits }) });
  markParticipants(tx, ...dice.flatMap(({ type, by }) => (type === 'helper' ? by : [])), resisting.seat, active.seat);
  const tied = verdict.outcome === 'unresolved';
  if (!tied) updateVisit(tx, ({ settled }) => ({ settled: settled + 1 }));
  else if (encounterOf(tx.table)) updateVisit(tx, ({ ties = 0 }) => ({ ties: ties + 1 }));

  const paid = (role: Role) => {
    const side = conflict[role];
    const character = need(tx.table, 'character', side.character);
    const emptied = character.type === 'figure' ? [] : spentFates(character.scores);
    const spentLast = side.spentLast || emptied.some((fate) => side.spending[fate] > 0);
    const ready = tied && pressing.includes(role);
    return { ...side, ...AT_REST, bought: pointsSpent(side), spentLast, ready };
  };
  const deathblow = combat && verdict.outcome === 'full' ? deathblowOn(tx.table, conflict) : null;
  // The Fates never spend fate, so whether to cheat death goes back to the character's own player.
  const handedBack = deathblow === 'falling' && resisting.seat === THE_FATES;
  const { seat } = handedBack ? need(tx.table, 'character', resisting.character) : resisting;
  tx.put({
    ...conflict,
    stage: 'revealed',
    active: paid('active'),
    resisting: { ...paid('resisting'), seat },
    deathblow,
    tied,
    ...(tied && { ties: (conflict.ties ?? 0) + 1 }),
    voidAsked: false,
  });
}

/** Binds a hand to its placement, and reveals the roll if it was the second. */
export function lock(tx: Transaction, conflict: Conflict, hand: Hand, placement: Placement): void {
  const { role } = hand;
  const seals = need(tx.table, 'seals');
  tx.put(
    { ...hand, placement },
    {
      ...seals,
      [role]: { ...seals[role], lock: lockOf(need(tx.table, 'urn')[role].salt, placement, tx.env.dice.hashes) },
    },
  );
  const next = { ...conflict, [role]: { ...conflict[role], locked: true } };
  if (next.active.locked && next.resisting.locked) reveal(tx, next);
  else tx.put(next);
}
