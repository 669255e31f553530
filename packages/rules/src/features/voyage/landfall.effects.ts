import type { RuleContext } from '../../engine/context';
import { all, nextOrder } from '../../engine/table';
import type { Transaction } from '../../engine/transaction';
import { type Refusal, refuseIf } from '../../lib/refusal';
import { listed } from '../../lib/wording';
import type { Figure, FigureSheet } from '../../model/records/crew';
import type { Spot } from '../../model/records/spot';
import { lendForTheAbsent } from '../../state/casting.effects';
import { figuresOf, fullName } from '../../state/characters.queries';
import { noChoicePending } from '../../state/choices.effects';
import { during } from '../../state/phases.queries';
import { gmOnly, nameOfSeat } from '../../state/seats.queries';
import { nextSpot } from '../chart/course.queries';

export function mayLand(ctx: RuleContext): Refusal | null {
  return gmOnly(ctx, 'make landfall') ?? during(ctx, 'sea') ?? noChoicePending(ctx);
}

/** Returns the new island's id. `seat` is whose words describe it. */
export function land(
  tx: Transaction,
  { name, text, ...chosen }: { name: string; text: string; spot?: Spot },
  seat = tx.actor,
): string {
  const island = tx.env.newId();
  const order = tx.table.island.size + 1;
  const { spot = nextSpot(tx.table) } = chosen;
  tx.put({ kind: 'island', id: island, order, name, text, spot, gm: tx.actor });
  tx.patch('voyage', 'voyage', { phase: 'island', island });
  tx.log({ kind: 'landfall', island, order, name, text, spot, seat, by: nameOfSeat(tx.table, seat) });
  tx.clear('elegy');
  lendForTheAbsent(tx);
  return island;
}

export function roomForFigures({ table, limits }: RuleContext, count: number): Refusal | null {
  return refuseIf(
    figuresOf(table).length + count > limits.figures,
    `A voyage holds at most ${limits.figures} figures. Forget an earlier one first.`,
  );
}

function makeFigure(tx: Transaction, sheet: FigureSheet): Figure {
  const figure: Figure = {
    kind: 'character',
    id: tx.env.newId(),
    type: 'figure',
    order: nextOrder(all(tx.table, 'character')),
    ...sheet,
    seat: tx.actor,
    epithets: sheet.epithets.map((epithet) => ({ id: tx.env.newId(), by: null, ...epithet })),
    vulnerabilities: [],
    present: true,
    lost: null,
  };
  tx.put(figure);
  return figure;
}

export function enter(tx: Transaction, ...sheets: FigureSheet[]): Figure[] {
  const figures = sheets.map((sheet) => makeFigure(tx, sheet));
  tx.notice('figure', `Enter ${listed(figures.map((figure) => `${fullName(figure)} (${figure.status})`))}.`);
  return figures;
}
