import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, type Message, msg, type Refusal, refuseIf, secret } from '../../lib';
import { gmOf, keeperOnly, nameOfSeat, seated } from '../../state';
import { reissue, unseat } from './removal.effects';

function overAnother(ctx: RuleContext, seat: string, reason: Message): Refusal | null {
  return (
    keeperOnly(ctx, reason) ??
    seated(ctx, seat) ??
    refuseIf(seat === ctx.actor, msg('own-seat', 'That is your own seat.'))
  );
}

export const handOnKeeper = rule(
  'keeper.hand-on',
  { seat: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { seat }) =>
      overAnother(ctx, seat, msg('only-keeper-hand', 'Only the keeper can hand on the keeper’s role.')) ??
      refuseIf(need(ctx.table, 'seat', seat).vacant, msg('nobody-claimed-seat', 'Nobody has claimed that seat yet.')),
    decide(tx, { seat }) {
      tx.patch('offices', 'offices', { keeper: seat });
      tx.notice(
        'seats',
        msg('makes-keeper', '{player} makes {other} the keeper.', {
          player: nameOfSeat(tx.table, tx.actor),
          other: nameOfSeat(tx.table, seat),
        }),
      );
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
      keeperOnly(ctx, msg('only-keeper-close', 'Only the keeper can close or renew a link.')) ??
      refuseIf(!open && !need(ctx.table, 'links')[link], msg('link-already-closed', 'That link is already closed.')),
    decide: (tx, { link, open }) => tx.patch('links', 'links', { [link]: open ? tx.env.newSecret() : null }),
  },
);

export const removeSeat = rule(
  'keeper.remove-seat',
  { seat: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { seat }) => overAnother(ctx, seat, msg('only-keeper-remove', 'Only the keeper can remove a seat.')),
    decide(tx, { seat }) {
      tx.notice(
        'seats',
        msg('removes-seat', '{player} removes {other}’s seat.', {
          player: nameOfSeat(tx.table, tx.actor),
          other: nameOfSeat(tx.table, seat),
        }),
      );
      const wasGm = gmOf(tx.table) === seat;
      unseat(tx, seat);
      if (wasGm)
        tx.notice(
          'gm',
          msg('takes-gm-role', '{player} takes the GM’s role.', { player: nameOfSeat(tx.table, tx.actor) }),
        );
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
    check: (ctx, { seat }) =>
      overAnother(ctx, seat, msg('only-keeper-give', 'Only the keeper can give out a new seat link.')),
    decide(tx, { seat, key }) {
      const { table, actor } = tx;
      tx.notice(
        'seats',
        msg('makes-new-link', '{player} makes a new link to {other}’s seat.', {
          player: nameOfSeat(table, actor),
          other: nameOfSeat(table, seat),
        }),
      );
      reissue(tx, seat, tx.env.hashKey(key));
    },
  },
);
