import type { RuleContext } from '../../engine';
import { rule } from '../../engine';
import { isSameName, refuseIf } from '../../lib';
import type { Seat } from '../../model';
import { newName } from '../../model';
import { isAbsent, isGm, isKeeper, nameOfSeat, seatsAfter, seatsOf } from '../../state';
import { unseat } from './removal.effects';

export const renameSeat = rule(
  'seat.rename',
  { name: newName },
  {
    whilePaused: true,
    check({ table, actor }, { name }) {
      const namesake = seatsOf(table).find((seat) => seat.id !== actor && isSameName(seat.name, name));
      return (
        refuseIf(namesake, `Someone at this table is already called ${namesake?.name}.`) ??
        refuseIf(name === nameOfSeat(table, actor), 'That is already your name.')
      );
    },
    decide(tx, { name }) {
      tx.notice('seats', `${nameOfSeat(tx.table, tx.actor)} is now called ${name}.`);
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
    check: (ctx) => refuseIf(!heirOf(ctx), 'You are the only player. Delete the table instead, or just close the tab.'),
    decide(tx) {
      const [heir, seat] = [heirOf(tx), tx.actor];
      if (!heir) return;
      tx.notice('seats', `${nameOfSeat(tx.table, seat)} leaves the table.`);
      if (isGm(tx)) tx.notice('gm', `${heir.name} takes the GM’s role.`);
      if (isKeeper(tx)) {
        tx.patch('offices', 'offices', { keeper: heir.id });
        tx.notice('seats', `${heir.name} is now the keeper.`);
      }
      tx.actor = heir.id;
      unseat(tx, seat);
    },
  },
);
