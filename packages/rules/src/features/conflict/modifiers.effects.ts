import { need, type RuleContext } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { type Conflict, type Modifier, ROLES, type Role, role, type Side } from '../../model';
import { isGm, liveConflict, nameOfSeat } from '../../state';
import type { Source } from './sides.queries';
import { changePools } from './stage.effects';

/** How a command names one die of one pool. */
export const target = { conflict: id, role, source: id };
export type Target = { conflict: string; role: Role; source: string };

export function modifierOf(side: Side, source: string): Modifier | undefined {
  return side.modifiers.find((modifier) => modifier.source === source);
}

/** A player may change only their own proposal, and never one that the GM has denied. */
export function mayChange(ctx: RuleContext, modifier: Modifier | undefined): Refusal | null {
  if (modifier?.type === 'bonus') return refuse(msg('rules-give-die', 'The rules give that die. The GM can deny it.'));
  if (!modifier || isGm(ctx)) return null;
  if (modifier.ruling === 'denied') return refuse(msg('gm-ruled-out', 'The GM has ruled that out.'));
  return refuseIf(
    modifier.by !== ctx.actor,
    msg('put-forward-ask', '{player} put that forward. Ask the GM.', { player: nameOfSeat(ctx.table, modifier.by) }),
  );
}

export function proposal(tx: Transaction, source: Source, dice: Modifier['dice']): Modifier {
  return { ...source, dice, by: tx.actor, ruling: isGm(tx) ? 'allowed' : 'proposed', through: null };
}

export function setModifier(tx: Transaction, { conflict: id, role, source }: Target, next: Modifier | null): void {
  const conflict = need(tx.table, 'conflict', id);
  const others = conflict[role].modifiers.filter((modifier) => modifier.source !== source);
  changePools(tx, { ...conflict, [role]: { ...conflict[role], modifiers: next ? [...others, next] : others } });
}

/** Adds to or takes from the pools that are being gathered. It stores nothing if that changes nothing. */
export function reviseModifiers(tx: Transaction, revise: (conflict: Conflict, role: Role) => Modifier[]): void {
  const live = liveConflict(tx.table);
  if (live?.stage !== 'gathering') return;
  const side = (role: Role) => ({ ...live[role], modifiers: revise(live, role) });
  const next = { ...live, active: side('active'), resisting: side('resisting') };
  if (ROLES.some((role) => next[role].modifiers.length !== live[role].modifiers.length)) changePools(tx, next);
}
