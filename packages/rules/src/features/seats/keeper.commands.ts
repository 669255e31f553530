import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, type Refusal, refuseIf, secret } from '../../lib';
import { gmOf, keeperOnly, nameOfSeat, seated } from '../../state';
import { reissue, unseat } from './removal.effects';

function overAnother(ctx: RuleContext, seat: string, deed: string): Refusal | null {
  return keeperOnly(ctx, deed) ?? seated(ctx, seat) ?? refuseIf(seat === ctx.actor, 'That is your own seat.');
}

export const handOnKeeper = rule(
  'keeper.hand-on',
  { seat: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { seat }) =>
      overAnother(ctx, seat, 'hand on the keeper’s role') ??
      refuseIf(need(ctx.table, 'seat', seat).vacant, 'Nobody has claimed that seat yet.'),
    decide(tx, { seat }) {
      tx.patch('offices', 'offices', { keeper: seat });
      tx.notice('seats', `${nameOfSeat(tx.table, tx.actor)} makes ${nameOfSeat(tx.table, seat)} the keeper.`);
    },
  },
);

/** Opening a link always gives it a new secret, so this also renews one that is open. */
export const setLink = rule(
  'keeper.set-link',
  { link: z.enum(['player', 'spectator', 'book']), open: z.boolean() },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { link, open }) =>
      keeperOnly(ctx, 'close or renew a link') ??
      refuseIf(!open && !need(ctx.table, 'links')[link], 'That link is already closed.'),
    decide: (tx, { link, open }) => tx.patch('links', 'links', { [link]: open ? tx.env.newSecret() : null }),
  },
);

export const removeSeat = rule(
  'keeper.remove-seat',
  { seat: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { seat }) => overAnother(ctx, seat, 'remove a seat'),
    decide(tx, { seat }) {
      tx.notice('seats', `${nameOfSeat(tx.table, tx.actor)} removes ${nameOfSeat(tx.table, seat)}’s seat.`);
      const wasGm = gmOf(tx.table) === seat;
      unseat(tx, seat);
      if (wasGm) tx.notice('gm', `${nameOfSeat(tx.table, tx.actor)} takes the GM’s role.`);
      // Whoever was removed knows the player link.
      if (need(tx.table, 'links').player) tx.patch('links', 'links', { player: tx.env.newSecret() });
    },
  },
);

/** For a player who is locked out. The keeper's browser makes the secret, and so could use it: hence the announcement. */
export const reissueSeat = rule(
  'keeper.reissue-seat',
  { seat: id, key: secret },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { seat }) => overAnother(ctx, seat, 'give out a new seat link'),
    decide(tx, { seat, key }) {
      const { table, actor } = tx;
      tx.notice('seats', `${nameOfSeat(table, actor)} makes a new link to ${nameOfSeat(table, seat)}’s seat.`);
      reissue(tx, seat, tx.env.hashKey(key));
    },
  },
);
