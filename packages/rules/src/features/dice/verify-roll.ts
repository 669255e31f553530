import { type Message, msg } from '../../lib';
import {
  commitmentOf,
  deriveFaces,
  type EntryOf,
  legalPlacements,
  lockOf,
  type Placement,
  ROLES,
  type Role,
  resolveCombat,
  resolveConflict,
  samePlacement,
  sealOf,
} from '../../model';

/** What a browser saw of one side, or did for it, while the roll was under way. */
export type Seen = {
  pool: number;
  seal: string;
  commitment: string | null;
  lock?: string;
  rolled?: readonly number[];
  placement?: Placement;
};

function* faultsOfSide(roll: EntryOf<'roll'>, role: Role, seen?: Seen): Generator<Message> {
  const { rolled, placement } = roll[role];
  // An undone roll has lost its names.
  const name =
    roll[role].name ||
    (role === 'active' ? msg('active-side', 'The active side') : msg('resisting-side', 'The resisting side'));
  const { seed, contribution, salt, ...recorded } = roll.proof[role];
  const contributions = { active: roll.proof.active.contribution, resisting: roll.proof.resisting.contribution };
  const claims: Pick<Seen, 'seal' | 'commitment' | 'lock'>[] = seen ? [recorded, seen] : [recorded];

  if (claims.some(({ seal }) => seal !== sealOf(seed)))
    yield msg('seed-not-one', '{name}’s seed is not the one that was sealed.', { name });
  if (claims.some(({ commitment }) => commitment !== (contribution && commitmentOf(contribution))))
    yield msg('contribution-not-one', '{name}’s contribution is not the one that was promised.', { name });
  if (seen && seen.pool !== rolled.length)
    yield msg('gathered-dice-shown', '{name} gathered {pool} dice, and is shown with {count}.', {
      name,
      pool: seen.pool,
      count: rolled.length,
    });
  if (deriveFaces(seed, contributions, rolled.length).join() !== rolled.join())
    yield msg('dice-not-ones', '{name}’s dice are not the ones that the seed gives.', { name });
  if (seen?.rolled && seen.rolled.join() !== rolled.join())
    yield msg('dice-not-ones-dealt', '{name}’s dice are not the ones that you were dealt.', { name });
  if (!legalPlacements(role, rolled).some((legal) => samePlacement(legal, placement)))
    yield msg('placement-cannot-made', '{name}’s placement cannot be made from that roll.', { name });
  const moved = seen?.placement && !samePlacement(seen.placement, placement);
  if (moved || claims.some(({ lock }) => lock && lock !== lockOf(salt, placement)))
    yield msg('dice-moved-after', '{name}’s dice were moved after they were locked in.', { name });
}

/** All that is wrong with a revealed roll. Without `seen`, an empty answer shows only that the record is consistent. */
export function faultsOfRoll(roll: EntryOf<'roll'>, seen?: Record<Role, Seen>): Message[] {
  const placements = [roll.active.placement, roll.resisting.placement] as const;
  const { outcome, narrator, twist, momentum } = resolveConflict(...placements);
  const { verdict, combat } = roll;
  const misread =
    verdict.outcome !== outcome ||
    verdict.narrator !== narrator ||
    verdict.twist !== twist ||
    verdict.momentum !== momentum ||
    (combat !== null && combat !== resolveCombat(...placements));
  return [
    ...ROLES.flatMap((role) => [...faultsOfSide(roll, role, seen?.[role])]),
    ...(misread ? [msg('outcome-not-one', 'The outcome is not the one that those dice give.')] : []),
  ];
}
