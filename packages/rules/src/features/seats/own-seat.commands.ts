import type { RuleContext } from '../../engine';
import { rule } from '../../engine';
import { isSameName, msg, refuseIf } from '../../lib';
import type { Seat } from '../../model';
import { newName } from '../../model';
import { isAbsent, isGm, isKeeper, nameOfSeat, seatsAfter, seatsOf, signatureOf } from '../../state';
import { unseat } from './removal.effects';

export const renameSeat = rule(
  'seat.rename',
  { name: newName },
  {
    whilePaused: true,
    check({ table, actor }, { name }) {
      const namesake = seatsOf(table).find((seat) => seat.id !== actor && isSameName(seat.name, name));
      return (
        refuseIf(
          namesake,
          msg('someone-table-already', 'Someone at this table is already called {namesake}.', {
            namesake: namesake?.name,
          }),
        ) ?? refuseIf(name === signatureOf(table, actor), msg('already-name', 'That is already your name.'))
      );
    },
    decide(tx, { name }) {
      tx.notice(
        'seats',
        msg('now-called', '{player} is now called {name}.', { player: nameOfSeat(tx.table, tx.actor), name }),
      );
      tx.patch('seat', tx.actor, { name });
    },
  },
);

/** Who takes the roles of a player who leaves: the next who is here, or else the next who has claimed a seat. */
function heirOf(ctx: RuleContext): Seat | undefined {
  const others = seatsAfter(ctx.table, ctx.actor).filter(({ id, vacant }) => id !== ctx.actor && !vacant);
  return others.find(({ id }) => !isAbsent(ctx, id)) ?? others[0];
}

export const leaveSeat = rule(
  'seat.leave',
  {},
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx) =>
      refuseIf(
        !heirOf(ctx),
        msg('only-player-delete', 'You are the only player. Delete the table instead, or just close the tab.'),
      ),
    decide(tx) {
      const [heir, seat] = [heirOf(tx), tx.actor];
      if (!heir) return;
      tx.notice('seats', msg('leaves-table', '{player} leaves the table.', { player: nameOfSeat(tx.table, seat) }));
      if (isGm(tx)) tx.notice('gm', msg('heir-takes-the-gm-s', '{heir} takes the GM’s role.', { heir: heir.name }));
      if (isKeeper(tx)) {
        tx.patch('offices', 'offices', { keeper: heir.id });
        tx.notice('seats', msg('now-keeper', '{heir} is now the keeper.', { heir: heir.name }));
      }
      tx.actor = heir.id;
      unseat(tx, seat);
    },
  },
);
