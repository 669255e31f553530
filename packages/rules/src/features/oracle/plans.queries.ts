import { all, type Table } from '../../engine/table';
import type { Stakes } from '../../model/records/conflict';
import type { Figure } from '../../model/records/crew';
import type { Omen, TrialKind } from '../../model/records/oracle';
import { figuresOf, inPlay, ODYSSEUS } from '../../state/characters.queries';
import { islandOf } from '../../state/phases.queries';

function omensOf(table: Table, seat: string): Omen[] {
  const holder = table.seat.get(seat)?.holder;
  return all(table, 'omen').filter((omen) => omen.holder === holder);
}

/** Undo leaves omens alone, so a plan whose island has gone is a draft again. It comes before any that was begun since. */
export function draftOf(table: Table, seat: string): Omen | undefined {
  const drafts = omensOf(table, seat).filter(({ id }) => !table.island.has(id));
  return drafts.find(({ id, holder }) => id !== holder) ?? drafts[0];
}

/** The plan that this seat accepted for the island where the ship is. */
export function omenHere(table: Table, seat: string): Omen | undefined {
  return omensOf(table, seat).find(({ id }) => id === islandOf(table)?.id);
}

export const STAKES: Record<TrialKind, Stakes> = {
  danger: { harm: true, detention: false },
  temptation: { harm: false, detention: true },
};

/** An accepted plan's danger or temptation, as the arguments of `conflict.declare`. */
export function declarationOf({ plan, figures }: Omen, kind: TrialKind) {
  const { by, goal } = plan[kind];
  return {
    active: figures[by] ?? '',
    resisting: ODYSSEUS,
    goal,
    stakes: STAKES[kind],
    onMomentum: false,
    combat: false,
  };
}

export function figuresHere(table: Table): Figure[] {
  return figuresOf(table).filter((figure) => figure.present && !inPlay(figure));
}
