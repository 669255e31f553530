import { all, need, type RuleContext, type Table } from '../engine';
import { type Message, msg, type Refusal, refuse, refuseIf } from '../lib';
import { type Conflict, ROLES, type Role, STATUSES } from '../model';
import { inPlay, isDoomed } from './characters.queries';
import { THE_FATES } from './seats.queries';

type Stage = Conflict['stage'];

const LIVE: readonly Stage[] = ['gathering', 'placing', 'revealed', 'slaying'];

const STAGE_NOW: Record<Stage, Message> = {
  waiting: msg('conflict-still-waiting', 'That conflict is still waiting its turn.'),
  gathering: msg('conflict-still-gathering', 'That conflict is still gathering dice.'),
  placing: msg('dice-been-rolled', 'The dice have been rolled.'),
  revealed: msg('dice-been-revealed', 'The dice have been revealed.'),
  open: msg('conflict-tied-stands', 'That conflict was tied, and stands open.'),
  slaying: msg('deadly-blow-falling', 'A deadly blow is falling.'),
  held: msg('conflict-ended-hold', 'That conflict has ended in a hold.'),
};

export function isLive({ stage }: Conflict): boolean {
  return LIVE.includes(stage);
}

export function liveConflict(table: Table): Conflict | undefined {
  for (const conflict of table.conflict.values()) if (isLive(conflict)) return conflict;
  return undefined;
}

/** Those that are not live: momentum first, then a defender's next attack, then the higher status, then the earlier declaration. */
export function openConflicts(table: Table): Conflict[] {
  const rank = ({ active }: Conflict) => STATUSES.indexOf(need(table, 'character', active.character).status);
  return all(table, 'conflict')
    .filter((conflict) => !isLive(conflict))
    .sort(
      (a, b) =>
        Number(b.onMomentum) - Number(a.onMomentum) ||
        Number(b.riposte) - Number(a.riposte) ||
        rank(b) - rank(a) ||
        a.order - b.order,
    );
}

export function rolesOf(conflict: Conflict, character: string): Role[] {
  return ROLES.filter((role) => conflict[role].character === character);
}

export function involving(table: Table, character: string): Conflict[] {
  return all(table, 'conflict').filter((conflict) => rolesOf(conflict, character).length > 0);
}

/** Who plays a side's character now. Outside a live roll, the side's choices are theirs, unless it is with the Fates. */
export function playerOf(table: Table, conflict: Conflict, role: Role): string {
  const { seat, character } = conflict[role];
  return seat === THE_FATES ? seat : need(table, 'character', character).seat;
}

/** One person cannot hide dice from themselves. The Fates can. */
export function heldByOne({ active, resisting }: Conflict): boolean {
  return active.seat === resisting.seat && active.seat !== THE_FATES;
}

/** A hold binds from the moment that it is revealed. */
export function isHold(table: Table, conflict: Conflict): boolean {
  if (conflict.stage !== 'revealed') return conflict.stage === 'held';
  return table.reveal.get('reveal')?.verdict.outcome === 'pinned';
}

export function notPinned(table: Table, who: string): Refusal | null {
  const pinned = involving(table, who).some(
    (conflict) => isHold(table, conflict) && conflict.resisting.character === who,
  );
  return refuseIf(
    pinned,
    msg('pinned-cannot-disengage', '{name} {name, select, many {are} other {is}} pinned, and cannot disengage.', {
      name: need(table, 'character', who).name,
    }),
  );
}

/** May this character take an action? Neither side of a hold can, until it ends. */
export function freeToAct(table: Table, who: string): Refusal | null {
  const character = table.character.get(who);
  const holding = involving(table, who).some((conflict) => isHold(table, conflict));
  return (
    inPlay(character) ??
    notPinned(table, who) ??
    refuseIf(
      holding,
      msg('must-first-finish', '{name} must first finish the hold, or let go.', { name: character?.name }),
    )
  );
}

/** Whoever has spent a last point has only that conflict left. */
export function notDoomed(table: Table, who: string): Refusal | null {
  const character = table.character.get(who);
  return character && isDoomed(character)
    ? refuse(msg('no-points-left', '{name} has no points left, and awaits their fate.', { name: character.name }))
    : null;
}

/** May this conflict gather dice, with this character active? A doomed captor must still face a rescue. */
export function mayGoOn(table: Table, conflict: Conflict, active = conflict.active.character): Refusal | null {
  const hasTime = (role: Role) =>
    conflict[role].spentLast || (role === 'resisting' && conflict.breaks)
      ? null
      : notDoomed(table, conflict[role].character);
  return freeToAct(table, active) ?? hasTime('active') ?? hasTime('resisting');
}

/** The waiting conflict whose turn it is. One that cannot go on holds nobody up. */
export function nextInLine(table: Table): Conflict | undefined {
  return openConflicts(table).find((conflict) => conflict.stage === 'waiting' && !mayGoOn(table, conflict));
}

export function setbackId(active: string, resisting: string): string {
  return `${active}--${resisting}`;
}

/** Checks a conflict that must exist and be at one of these stages. */
export function atStage(
  ctx: RuleContext,
  id: string,
  stages: readonly Stage[],
  check: (conflict: Conflict) => Refusal | null,
): Refusal | null {
  const conflict = ctx.table.conflict.get(id);
  if (!conflict) return refuse(msg('conflict-over', 'That conflict is over.'));
  return stages.includes(conflict.stage) ? check(conflict) : refuse(STAGE_NOW[conflict.stage]);
}
