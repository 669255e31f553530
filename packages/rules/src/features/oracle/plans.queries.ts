import { all, type Table } from '../../engine';
import type { Figure, PlanRecord, Signs } from '../../model';
import { figuresOf, inPlay, islandOf } from '../../state';

function omensOf(table: Table, seat: string): PlanRecord[] {
  const holder = table.seat.get(seat)?.holder;
  return all(table, 'omen').filter((planned) => planned.holder === holder);
}

/** Undo leaves plans alone, so a plan whose island has gone is a draft again. It comes before any that was begun since. */
export function preparedPlanOf(table: Table, seat: string): PlanRecord | undefined {
  const drafts = omensOf(table, seat).filter(({ id }) => !table.island.has(id));
  return drafts.find(({ id, holder }) => id !== holder) ?? drafts[0];
}

/** The plan for the island where the ship is, if this seat holds it. */
export function planHere(table: Table, seat: string): PlanRecord | undefined {
  return omensOf(table, seat).find(({ id }) => id === islandOf(table)?.id);
}

/** The islands that have been dealt to this seat, unless the ship has since been to one of them. */
export function signsOf(table: Table, seat: string): Signs['choices'] | undefined {
  const choices = table.signs.get(table.seat.get(seat)?.holder ?? '')?.choices;
  const visited = all(table, 'island').map(({ source }) => source);
  return choices?.some(({ source }) => visited.includes(source)) ? undefined : choices;
}

export function figuresHere(table: Table): Figure[] {
  return figuresOf(table).filter((figure) => figure.present && !inPlay(figure));
}
