import { all, nextOrder, type RuleContext } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, type Refusal, refuseIf } from '../../lib';
import type { Figure, FigureSheet, Island, Spot } from '../../model';
import { STATUS_NAMES } from '../../model';
import {
  during,
  figuresOf,
  fullName,
  gmOnly,
  isLastIsland,
  lendForTheAbsent,
  noChoicePending,
  signatureOf,
  turnOrderOf,
} from '../../state';
import { nextSpot } from '../chart/course.queries';

export function mayLand(ctx: RuleContext): Refusal | null {
  return (
    gmOnly(ctx, msg('only-gm-make', 'Only the GM can make landfall.')) ?? during(ctx, 'sea') ?? noChoicePending(ctx)
  );
}

/** Returns the new island's id. `seat` is whose words describe it. */
export function land(
  tx: Transaction,
  { name, text, source, frieze, ...chosen }: Pick<Island, 'name' | 'text' | 'source' | 'frieze'> & { spot?: Spot },
  seat = tx.actor,
): string {
  const island = tx.env.newId();
  const order = tx.table.island.size + 1;
  const { spot = nextSpot(tx.table) } = chosen;
  tx.put({
    kind: 'island',
    id: island,
    order,
    name,
    text,
    spot,
    gm: tx.actor,
    ...(source && { source }),
    ...(frieze && { frieze }),
  });
  tx.patch('voyage', 'voyage', { phase: 'island', island });
  tx.log({ kind: 'landfall', island, order, name, text, spot, seat, by: signatureOf(tx.table, seat) });
  if (isLastIsland(tx.table))
    tx.notice('voyage', msg('last-island-his', 'This is the last island. His story ends at its reckoning.'));
  tx.clear('elegy', 'visit', 'spotlight');
  // By post the spotlight goes round, and an island's first turn is the GM's.
  const seats = turnOrderOf(tx.table);
  if (seats.includes(tx.actor))
    tx.patch('limelight', 'limelight', { seats: seats.filter((seat) => seat !== tx.actor) });
  lendForTheAbsent(tx);
  return island;
}

export function roomForFigures({ table, limits }: RuleContext, count: number): Refusal | null {
  return refuseIf(
    figuresOf(table).length + count > limits.figures,
    msg('voyage-holds-most-figures', 'A voyage holds at most {figures} figures. Forget an earlier one first.', {
      figures: limits.figures,
    }),
  );
}

/** A plan keeps an id ready for each of its inhabitants. */
type Arrival = FigureSheet & { id?: string };

function makeFigure(tx: Transaction, { id = tx.env.newId(), name, status, epithets }: Arrival): Figure {
  const figure: Figure = {
    kind: 'character',
    id,
    type: 'figure',
    order: nextOrder(all(tx.table, 'character')),
    name,
    status,
    seat: tx.actor,
    epithets: epithets.map((epithet) => ({ id: tx.env.newId(), by: null, ...epithet })),
    vulnerabilities: [],
    present: true,
    lost: null,
  };
  tx.put(figure);
  return figure;
}

export function enter(tx: Transaction, ...sheets: Arrival[]): Figure[] {
  const figures = sheets.map((sheet) => makeFigure(tx, sheet));
  tx.notice(
    'figure',
    msg('enter', 'Enter {figures}.', {
      figures: figures.map((figure) =>
        msg('figure-status', '{name} ({status})', { name: fullName(figure), status: STATUS_NAMES[figure.status] }),
      ),
    }),
  );
  return figures;
}
