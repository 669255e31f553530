import type { RuleContext, Table } from '../../engine';
import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { pickBy, withSlots } from '../../lib';
import { MAIN_TRIALS } from '../../model';
import {
  basicsOf,
  giveSpotlight,
  gmOf,
  islandOf,
  languageOf,
  longestWaiting,
  mainCharacterOf,
  seatsOf,
  signatureOf,
  stockWords,
  THE_FATES,
  unlit,
  visitOf,
} from '../../state';

function nameFor(table: Table, seat: string): string {
  return mainCharacterOf(table, seat)?.name ?? signatureOf(table, seat);
}

/** Something to ask this seat, for a player who has no question of their own. */
export function questionFor(table: Table, seat: string): string {
  if (seat === gmOf(table)) return stockWords(table, 'whatNext');
  const { asked, settled } = visitOf(table);
  const island = islandOf(table);
  const questions = island
    ? asked + settled === 0
      ? basicsOf(table).openings
      : basicsOf(table).followUps
    : basicsOf(table).onDeck;
  // They are taken in turn, so that a voyage hears them all before it hears one again.
  const turn = table.island.size + (island ? asked + 2 * table.island.size : Number(table.spotlight.size > 0));
  const question = pickBy(
    questions,
    seatsOf(table)[0]?.id ?? '',
    (questions === basicsOf(table).openings ? table.island.size : turn) + 3 * need(table, 'seat', seat).order,
  );
  return withSlots(question, { name: nameFor(table, seat) }, languageOf(table));
}

/** Gives the crew a scene on deck, to play while the GM prepares the next island. */
export function beginCrossing(tx: Transaction): void {
  tx.clear('visit', 'spotlight');
  const [first] = longestWaiting(tx);
  if (first) tx.as(THE_FATES, () => giveSpotlight(tx, first.id, questionFor(tx.table, first.id)));
}

/** Enough has been decided here, and everyone has had a part. It is only advice. */
export function isRipe(ctx: RuleContext): boolean {
  const enough = need(ctx.table, 'voyage').bound?.length === 'evening' ? 2 : 3;
  const { settled, posed } = visitOf(ctx.table);
  return (
    settled >= (MAIN_TRIALS.every((kind) => posed.includes(kind)) ? MAIN_TRIALS.length : enough) &&
    unlit(ctx).length === 0
  );
}
