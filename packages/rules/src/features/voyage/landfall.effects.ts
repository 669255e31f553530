import type { Scene } from '../../engine/context';
import { all, nextOrder } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { type Refusal, refuseIf } from '../../lib/refusal';
import { listed } from '../../lib/wording';
import type { Figure, FigureSheet } from '../../model/records/crew';
import type { Spot } from '../../model/records/spot';
import { lendForTheAbsent } from '../../state/casting.effects';
import { figuresOf, fullName } from '../../state/characters.queries';
import { nothingOwed } from '../../state/choices.effects';
import { during } from '../../state/phases.queries';
import { gmOnly, nameOfSeat } from '../../state/seats.queries';
import { nextSpot } from '../chart/course.queries';

export function mayLand(scene: Scene): Refusal | null {
  return gmOnly(scene, 'make landfall') ?? during(scene, 'sea') ?? nothingOwed(scene);
}

/** Returns the new island's id. `seat` is whose words describe it. */
export function land(
  draft: Draft,
  { name, text, ...chosen }: { name: string; text: string; spot?: Spot },
  seat = draft.actor,
): string {
  const island = draft.env.newId();
  const order = draft.table.island.size + 1;
  const { spot = nextSpot(draft.table) } = chosen;
  draft.put({ kind: 'island', id: island, order, name, text, spot, gm: draft.actor });
  draft.patch('voyage', 'voyage', { phase: 'island', island });
  draft.log({ kind: 'landfall', island, order, name, text, spot, seat, by: nameOfSeat(draft.table, seat) });
  draft.clear('elegy');
  lendForTheAbsent(draft);
  return island;
}

export function roomForFigures({ table, limits }: Scene, count: number): Refusal | null {
  return refuseIf(
    figuresOf(table).length + count > limits.figures,
    `A voyage holds at most ${limits.figures} figures. Forget an earlier one first.`,
  );
}

function makeFigure(draft: Draft, sheet: FigureSheet): Figure {
  const figure: Figure = {
    kind: 'character',
    id: draft.env.newId(),
    type: 'figure',
    order: nextOrder(all(draft.table, 'character')),
    ...sheet,
    seat: draft.actor,
    epithets: sheet.epithets.map((epithet) => ({ id: draft.env.newId(), by: null, ...epithet })),
    vulnerabilities: [],
    present: true,
    lost: null,
  };
  draft.put(figure);
  return figure;
}

export function enter(draft: Draft, ...sheets: FigureSheet[]): Figure[] {
  const figures = sheets.map((sheet) => makeFigure(draft, sheet));
  draft.notice('figure', `Enter ${listed(figures.map((figure) => `${fullName(figure)} (${figure.status})`))}.`);
  return figures;
}
