import { all, type RuleContext, type Table } from '../../engine';
import { type Conflict, type Hand, ROLES, type Role, type Side } from '../../model';
import { isAbsent, isGm, speaksFor, THE_FATES } from '../../state';

/** The actor's own hidden dice in the live roll. */
export function ownHand({ table, actor }: RuleContext): Hand | undefined {
  const holder = table.seat.get(actor)?.holder;
  return all(table, 'hand').find((hand) => hand.holder === holder);
}

/** Whether the actor's word is the last that the roll waits for. */
export function wouldRoll(ctx: RuleContext, conflict: Conflict): boolean {
  const words = readinessOwed(ctx, conflict);
  return (
    (conflict.gmReady || words.includes('gm')) && ROLES.every((role) => conflict[role].ready || words.includes(role))
  );
}

/** Whose word the roll still waits for, among those that the actor can give. */
export function readinessOwed(ctx: RuleContext, conflict: Conflict): (Role | 'gm')[] {
  const sides = ROLES.filter((role) => !conflict[role].ready && speaksFor(ctx, conflict[role].seat));
  return isGm(ctx) && !conflict.gmReady ? [...sides, 'gm'] : sides;
}

/** The sides whose contributions the dice are waiting for. */
export function awaitedRoles(table: Table): Role[] {
  return ROLES.filter((role) => table.seals.get('seals')?.[role].awaited);
}

/** Whether voiding the roll still needs this side's consent. */
export function withholds(ctx: RuleContext, { agrees, seat }: Side): boolean {
  return !agrees && seat !== THE_FATES && !isAbsent(ctx, seat);
}

/** No die exists yet, so the GM need not wait the usual minute for a side that has dropped. */
export function mayStartOver(ctx: RuleContext, seat: string): boolean {
  return speaksFor(ctx, seat) || (isGm(ctx) && (ctx.presence[seat] ?? 'here') !== 'here');
}

/** Whether the actor holds a side, or is the GM. Every other player is an onlooker. */
export function isInvolved(ctx: RuleContext, conflict: Conflict): boolean {
  return isGm(ctx) || ROLES.some((role) => conflict[role].seat === ctx.actor);
}
