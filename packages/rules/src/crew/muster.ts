import { MARINER_START, MAX_SCORE, type Scores } from '../fate/scores';
import { crewSeats, lend } from '../seats/casting';
import { seatsOf } from '../seats/seats';
import type { Draft } from '../table/draft';
import { type Refusal, refuseIf } from '../table/refusal';
import { all, need, nextOrder, type Table } from '../table/table';
import { counted, listed } from '../table/wording';
import { marinersOf, odysseusOf, rollOfMariners } from './characters';
import type { Mariner, MarinerSheet } from './records';

/** What the players give Odysseus, one each. */
export type Gift = 'epithets' | 'motivations';

const LEAST_GIFTS = 3;
export const MAX_MARINERS = 60;

export function hasGiven(table: Table, gift: Gift, seat: string): boolean {
  return odysseusOf(table)[gift].some(({ by }) => by === seat);
}

/** How many the table must still agree on, beyond one from each player. */
export function sharedGiftsOwed(table: Table, gift: Gift): number {
  const promised = seatsOf(table).filter((seat) => !hasGiven(table, gift, seat.id)).length;
  return Math.max(0, LEAST_GIFTS - odysseusOf(table)[gift].length - promised);
}

/** A newcomer makes one mariner, whatever the table made at the start. */
export function marinersOwed(table: Table, seat: string): number {
  const { phase, marinersEach } = need(table, 'voyage');
  const made = rollOfMariners(table).filter(({ maker, recruited }) => maker === seat && !recruited).length;
  return Math.max(0, (phase === 'crew' ? marinersEach : 1) - made);
}

export function owedBy(table: Table, seat: string): string[] {
  const mariners = marinersOwed(table, seat);
  return [
    ...(hasGiven(table, 'epithets', seat) ? [] : ['an epithet']),
    ...(hasGiven(table, 'motivations', seat) ? [] : ['a motivation']),
    ...(mariners === 0 ? [] : [mariners === 1 ? 'a mariner' : counted(mariners, 'mariner')]),
  ];
}

/** What stands between the table and the sea, a sentence each. */
export function stillMissing(table: Table): string[] {
  const own = seatsOf(table).flatMap((seat) => {
    const owed = owedBy(table, seat.id);
    return owed.length ? [`${seat.name} has yet to make ${listed(owed)}.`] : [];
  });
  const shared = (['epithets', 'motivations'] as const).filter((gift) => sharedGiftsOwed(table, gift) > 0);
  return [...own, ...shared.map((gift) => `Odysseus needs at least three ${gift}.`)];
}

export function suggestedScore(table: Table): number {
  return Math.min(MAX_SCORE, 2 * Math.max(2, table.seat.size));
}

export function startingScores(table: Table): Scores {
  const { start } = need(table, 'voyage');
  const suggested = suggestedScore(table);
  return { mortality: start.mortality ?? suggested, wanderlust: start.wanderlust ?? suggested };
}

export function roomAboard(table: Table): Refusal | null {
  const aboard = marinersOf(table).length + table.recruit.size;
  return refuseIf(aboard >= MAX_MARINERS, `The ship holds at most ${MAX_MARINERS} mariners.`);
}

export function enlist(draft: Draft, maker: string, sheet: MarinerSheet, recruited: boolean): Mariner {
  const { epithet, ...biography } = sheet;
  const mariner: Mariner = {
    kind: 'character',
    id: draft.env.newId(),
    type: 'mariner',
    order: nextOrder(all(draft.table, 'character')),
    ...biography,
    status: 'mortal',
    seat: maker,
    maker,
    recruited,
    epithets: [{ id: draft.env.newId(), by: maker, ...epithet }],
    vulnerabilities: [],
    scores: MARINER_START,
    lost: null,
  };
  draft.put(mariner);
  if (need(draft.table, 'voyage').phase !== 'crew' && !crewSeats(draft).includes(maker)) lend(draft, [mariner]);
  return mariner;
}
