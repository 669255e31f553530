import { all, need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { resolveCombat } from '../../model/dice/combat';
import { lockOf } from '../../model/dice/hashes';
import type { Placement } from '../../model/dice/placement';
import { eachRole, type Role } from '../../model/dice/pool';
import { resolveConflict } from '../../model/dice/verdict';
import type { Conflict, Hand } from '../../model/records/conflict';
import { spentFates } from '../../model/records/scores';
import { THE_FATES } from '../../state/seats.queries';
import { deathblowOn } from './blows.effects';
import { AT_REST, pointsSpent } from './sides.queries';
import { takeLimelight } from './turn-order.effects';

function reveal(draft: Draft, conflict: Conflict): void {
  const [{ roll, ...seals }, urn] = [need(draft.table, 'seals'), need(draft.table, 'urn')];
  const shown = (role: Role) => {
    const hand = all(draft.table, 'hand').find((candidate) => candidate.role === role);
    if (!hand?.placement) throw new Error(`The ${role} side has locked in without a placement.`);
    const { character, seat } = conflict[role];
    const { name } = need(draft.table, 'character', character);
    return { character, name, seat, rolled: hand.rolled, placement: hand.placement };
  };
  const [active, resisting] = [shown('active'), shown('resisting')];
  const verdict = resolveConflict(active.placement, resisting.placement);
  const combat = conflict.combat ? resolveCombat(active.placement, resisting.placement) : null;
  const routed =
    combat && verdict.outcome === 'full' && need(draft.table, 'character', resisting.character).status === 'divine';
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
  draft.clear('hand');
  draft.put({ kind: 'reveal', id: 'reveal', ...revealed, owes: 'narration' });
  const proof = eachRole((role) => {
    const { seal, commitment, lock } = seals[role];
    return { ...urn[role], seal, commitment, lock: lock ?? '' };
  });
  draft.log({ kind: 'roll', ...revealed, proof });
  takeLimelight(
    draft,
    [resisting.seat, active.seat].filter((seat) => seat !== THE_FATES),
  );

  const paid = (role: Role) => {
    const side = conflict[role];
    const character = need(draft.table, 'character', side.character);
    const emptied = character.type === 'figure' ? [] : spentFates(character.scores);
    const spentLast = side.spentLast || emptied.some((fate) => side.spending[fate] > 0);
    return { ...side, ...AT_REST, bought: pointsSpent(side), spentLast };
  };
  const deathblow = combat && verdict.outcome === 'full' ? deathblowOn(draft.table, conflict) : null;
  // The Fates never spend fate, so whether to cheat death goes back to the character's own player.
  const handedBack = deathblow === 'falling' && resisting.seat === THE_FATES;
  const { seat } = handedBack ? need(draft.table, 'character', resisting.character) : resisting;
  draft.put({
    ...conflict,
    stage: 'revealed',
    active: paid('active'),
    resisting: { ...paid('resisting'), seat },
    deathblow,
    tied: verdict.outcome === 'unresolved',
    voidAsked: false,
  });
}

/** Binds a hand to its placement, and reveals the roll if it was the second. */
export function lock(draft: Draft, conflict: Conflict, hand: Hand, placement: Placement): void {
  const { role } = hand;
  const seals = need(draft.table, 'seals');
  draft.put(
    { ...hand, placement },
    {
      ...seals,
      [role]: { ...seals[role], lock: lockOf(need(draft.table, 'urn')[role].salt, placement, draft.env.hashes) },
    },
  );
  const next = { ...conflict, [role]: { ...conflict[role], locked: true } };
  if (next.active.locked && next.resisting.locked) reveal(draft, next);
  else draft.put(next);
}
