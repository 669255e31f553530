import { all, type Table } from '../../engine';
import { does } from '../../lib';
import type { Figure, Plan, PlanRecord, Stakes, TrialKind } from '../../model';
import { figuresOf, inPlay, islandOf, ODYSSEUS } from '../../state';

function omensOf(table: Table, seat: string): PlanRecord[] {
  const holder = table.seat.get(seat)?.holder;
  return all(table, 'omen').filter((planned) => planned.holder === holder);
}

/** Undo leaves plans alone, so a plan whose island has gone is a draft again. It comes before any that was begun since. */
export function preparedPlanOf(table: Table, seat: string): PlanRecord | undefined {
  const drafts = omensOf(table, seat).filter(({ id }) => !table.island.has(id));
  return drafts.find(({ id, holder }) => id !== holder) ?? drafts[0];
}

/** The plan that this seat accepted for the island where the ship is. */
export function planHere(table: Table, seat: string): PlanRecord | undefined {
  return omensOf(table, seat).find(({ id }) => id === islandOf(table)?.id);
}

export const STAKES: Record<TrialKind, Stakes> = {
  danger: { harm: true, detention: false },
  temptation: { harm: false, detention: true },
};

/** An accepted plan's danger or temptation, as the arguments of `conflict.declare`. */
export function declarationOf({ plan, figures }: PlanRecord, kind: TrialKind) {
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

/** What the GM reads out before a trial. Its note follows on from its goal. */
export function setUpOf(plan: Plan, kind: TrialKind): string {
  const { by, goal, note } = plan[kind];
  const aim = goal
    .trim()
    .replace(/^to /i, '')
    .replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  return `${does(plan.inhabitants[by]?.name ?? '', 'means')} to ${aim}${/[.!?…”]$/.test(aim) ? '' : '.'} ${note}`.trim();
}
