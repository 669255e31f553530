import * as z from 'zod/mini';
import { rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, refuse, refuseIf } from '../../lib';
import {
  addWaypoint,
  castIsland,
  crewOf,
  during,
  fullName,
  gmOrKeeperOnly,
  marinersOf,
  odysseusOf,
  seatsOf,
} from '../../state';
import { beginCrossing } from '../spotlight/leading.effects';
import { exampleEpithet, exampleMariner, exampleMotivation } from './examples.queries';
import {
  enlist,
  type Gift,
  giftsOwed,
  marinersOwed,
  sharedGiftsOwed,
  startingScores,
  stillMissing,
} from './requirements.effects';

/** Who still owes this gift: seats first, then null for each that the table owes. */
function debtors({ table }: Transaction, gift: Gift): (string | null)[] {
  const times = <T>(length: number, debtor: T) => Array.from({ length }, () => debtor);
  return [
    ...seatsOf(table).flatMap(({ id }) => times(giftsOwed(table, gift, id), id)),
    ...times(sharedGiftsOwed(table, gift), null),
  ];
}

/** With `own`, it fills only the actor's blanks, and those that are the whole table's. */
export const fillCrew = rule(
  'crew.fill',
  { own: z.optional(z.boolean()) },
  {
    check: (ctx) =>
      during(ctx, 'crew') ??
      refuseIf(stillMissing(ctx.table).length === 0, msg('nothing-missing', 'Nothing is missing.')),
    decide(tx, { own }) {
      const { env } = tx;
      const fills = (seat: string | null) => !own || seat === null || seat === tx.actor;
      for (const by of debtors(tx, 'epithets').filter(fills)) {
        const odysseus = odysseusOf(tx.table);
        const epithet = { id: env.newId(), by, ...exampleEpithet(tx.table, env.pick) };
        tx.put({ ...odysseus, epithets: [...odysseus.epithets, epithet] });
      }
      for (const by of debtors(tx, 'motivations').filter(fills)) {
        const odysseus = odysseusOf(tx.table);
        const motivation = { id: env.newId(), by, words: exampleMotivation(tx.table, env.pick) };
        tx.put({ ...odysseus, motivations: [...odysseus.motivations, motivation] });
      }
      for (const seat of seatsOf(tx.table)) {
        while (fills(seat.id) && marinersOwed(tx.table, seat.id) > 0) {
          enlist(tx, seat.id, exampleMariner(tx.table, env.pick), false);
        }
      }
    },
  },
);

export const setSail = rule(
  'crew.set-sail',
  {},
  {
    check(ctx) {
      const [missing] = stillMissing(ctx.table);
      return (
        gmOrKeeperOnly(ctx, msg('only-gm-keeper-set', 'Only the GM or the keeper can set sail.')) ??
        during(ctx, 'crew') ??
        refuseIf(
          ctx.table.seat.size < 2,
          msg('invite-friend-sail', 'Invite a friend, or sail alone against the Fates.'),
        ) ??
        (missing ? refuse(missing) : null)
      );
    },
    epithets: ({ table }) => crewOf(table).flatMap(({ epithets }) => epithets),
    decide(tx) {
      const scores = startingScores(tx.table);
      tx.put({ ...odysseusOf(tx.table), scores });
      addWaypoint(tx, scores);
      tx.patch('voyage', 'voyage', { phase: 'sea' });
      castIsland(tx);
      const mariners = marinersOf(tx.table).map(fullName);
      tx.notice(
        'voyage',
        mariners.length
          ? msg('ship-leaves-ithaca', 'The ship leaves Ithaca. Odysseus sails with {mariners}.', { mariners })
          : msg('ship-leaves-ithaca-alone', 'The ship leaves Ithaca. Odysseus sails alone.'),
      );
      tx.log({
        kind: 'scores',
        cause: 'start',
        character: 'odysseus',
        name: odysseusOf(tx.table).name,
        from: scores,
        to: scores,
      });
      beginCrossing(tx);
    },
  },
);
