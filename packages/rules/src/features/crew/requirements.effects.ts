import { all, need, nextOrder, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { isSameName, type Message, msg, type Refusal, refuseIf } from '../../lib';
import { MARINER_START, MAX_SCORE, type Mariner, type MarinerSheet, type Scores } from '../../model';
import { allMariners, crewOf, crewSeats, lend, marinersOf, odysseusOf, seatsOf } from '../../state';

/** What the players give Odysseus. */
export type Gift = 'epithets' | 'motivations';

const LEAST_GIFTS = 3;
export const MAX_MARINERS = 60;

export function giftsOwed(table: Table, gift: Gift, seat: string): number {
  const each = gift === 'epithets' ? need(table, 'voyage').epithetsEach : 1;
  return Math.max(0, each - odysseusOf(table)[gift].filter(({ by }) => by === seat).length);
}

/** How many the table must still agree on, beyond the players' own. */
export function sharedGiftsOwed(table: Table, gift: Gift): number {
  const promised = seatsOf(table).reduce((sum, seat) => sum + giftsOwed(table, gift, seat.id), 0);
  return Math.max(0, LEAST_GIFTS - odysseusOf(table)[gift].length - promised);
}

function madeBy(table: Table, seat: string): number {
  return allMariners(table).filter(({ maker, recruited }) => maker === seat && !recruited).length;
}

/** A crew of a set size is shared out: each empty bench goes to whoever has fewest. */
function shareOf(table: Table, seat: string, crewSize: number): number {
  const shares = seatsOf(table).map(({ id }) => ({ id, made: madeBy(table, id), owed: 0 }));
  for (let empty = crewSize - marinersOf(table).length; empty > 0; empty--) {
    const [lightest] = shares.toSorted((a, b) => a.made + a.owed - (b.made + b.owed));
    if (lightest) lightest.owed++;
  }
  return shares.find(({ id }) => id === seat)?.owed ?? 0;
}

/** A newcomer makes one mariner, whatever the table made at the start. */
export function marinersOwed(table: Table, seat: string): number {
  const { phase, marinersEach, crewSize } = need(table, 'voyage');
  if (crewSize !== null) return phase === 'crew' ? shareOf(table, seat, crewSize) : 0;
  return Math.max(0, (phase === 'crew' ? marinersEach : 1) - madeBy(table, seat));
}

export function owedBy(table: Table, seat: string): Message[] {
  const epithets = giftsOwed(table, 'epithets', seat);
  const motivations = giftsOwed(table, 'motivations', seat);
  const mariners = marinersOwed(table, seat);
  return [
    epithets && msg('some-epithets', '{count, plural, one {an epithet} other {# epithets}}', { count: epithets }),
    motivations &&
      msg('some-motivations', '{count, plural, one {a motivation} other {# motivations}}', { count: motivations }),
    mariners && msg('some-mariners', '{count, plural, one {a mariner} other {# mariners}}', { count: mariners }),
  ].flatMap((owed) => owed || []);
}

/** What stands between the table and the sea, a sentence each. */
export function stillMissing(table: Table): Message[] {
  const own = seatsOf(table).flatMap((seat) => {
    const owed = owedBy(table, seat.id);
    return owed.length ? [msg('yet-make', '{name} has yet to make {owed}.', { name: seat.name, owed })] : [];
  });
  const shared = (['epithets', 'motivations'] as const).filter((gift) => sharedGiftsOwed(table, gift) > 0);
  return [
    ...own,
    ...shared.map((gift) =>
      gift === 'epithets'
        ? msg('odysseus-needs-least', 'Odysseus needs at least three epithets.')
        : msg('odysseus-needs-least-three', 'Odysseus needs at least three motivations.'),
    ),
  ];
}

/** The islands of a bounded voyage, and the starting score that puts an ending within their reach. */
export const BOUNDED_VOYAGES = { evening: { islands: 3, score: 4 }, sessions: { islands: 8, score: 8 } };

export function suggestedScore(table: Table): number {
  const { bound } = need(table, 'voyage');
  if (bound) return BOUNDED_VOYAGES[bound.length].score;
  return Math.min(MAX_SCORE, 2 * Math.max(2, table.seat.size));
}

export function startingScores(table: Table): Scores {
  const { start } = need(table, 'voyage');
  const suggested = suggestedScore(table);
  return { mortality: start.mortality ?? suggested, wanderlust: start.wanderlust ?? suggested };
}

/** The mariners who would be too many if each player made only `each`. The latest are the first to go. */
export function surplusMariners(table: Table, each: number): Mariner[] {
  return seatsOf(table).flatMap(({ id }) =>
    marinersOf(table)
      .filter(({ maker }) => maker === id)
      .slice(each),
  );
}

/** Two who share a name could not be told apart in the story. */
export function checkNameFree(table: Table, name: string, except?: string): Refusal | null {
  const others = [
    ...crewOf(table).filter(({ id }) => id !== except),
    ...all(table, 'recruit').map(({ sheet }) => sheet),
  ];
  const namesake = others.find((other) => isSameName(other.name, name));
  return refuseIf(
    namesake,
    msg('one-crew-already', 'One of the crew is already called {namesake}. Choose another name.', {
      namesake: namesake?.name,
    }),
  );
}

export function roomAboard(table: Table): Refusal | null {
  const aboard = marinersOf(table).length + table.recruit.size;
  return refuseIf(
    aboard >= MAX_MARINERS,
    msg('ship-holds-most', 'The ship holds at most {most} mariners.', { most: MAX_MARINERS }),
  );
}

export function enlist(tx: Transaction, maker: string, sheet: MarinerSheet, recruited: boolean): Mariner {
  const { epithet, ...biography } = sheet;
  const mariner: Mariner = {
    kind: 'character',
    id: tx.env.newId(),
    type: 'mariner',
    order: nextOrder(all(tx.table, 'character')),
    ...biography,
    status: 'mortal',
    seat: maker,
    maker,
    recruited,
    epithets: [{ id: tx.env.newId(), by: maker, ...epithet }],
    vulnerabilities: [],
    scores: MARINER_START,
    doom: null,
    lost: null,
  };
  tx.put(mariner);
  if (need(tx.table, 'voyage').phase !== 'crew' && !crewSeats(tx).includes(maker)) lend(tx, [mariner]);
  return mariner;
}
