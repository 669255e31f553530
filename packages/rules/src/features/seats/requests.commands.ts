import { need, type RuleContext, rule } from '../../engine';
import { id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import type { SeatRequest } from '../../model';
import { isKeeper, nameOfSeat } from '../../state';
import { reissue } from './removal.effects';
import { seatRequestsOf, sponsorsOf } from './requests.queries';

function withRequest(ctx: RuleContext, id: string, check: (request: SeatRequest) => Refusal | null): Refusal | null {
  const request = seatRequestsOf(ctx.table).find((one) => one.id === id);
  return request ? check(request) : refuse(msg('seat-request-gone', 'Nobody is asking for that seat any more.'));
}

const NOT_THEIRS = msg('not-seat-sponsor', 'The keeper gives a seat back, and the other players give the keeper’s.');

/** The seat gets a new holder, as with a new seat link, since whoever lets the asker in could be the asker. */
export const letIn = rule(
  'seat.let-in',
  { request: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { request }) =>
      withRequest(
        ctx,
        request,
        ({ seat, agreed }) =>
          refuseIf(!sponsorsOf(ctx.table, seat).includes(ctx.actor), NOT_THEIRS) ??
          refuseIf(
            !isKeeper(ctx) && ctx.presence[seat] === 'here',
            msg('keeper-still-here', 'The keeper is at the table, so their seat stays theirs.'),
          ) ??
          refuseIf(agreed.includes(ctx.actor), msg('already-let-in', 'You have agreed. More of the others must too.')),
      ),
    decide(tx, { request: hash }) {
      const request = need(tx.table, 'seatRequest', hash);
      const sponsors = sponsorsOf(tx.table, request.seat);
      const agreed = sponsors.filter((seat) => seat === tx.actor || request.agreed.includes(seat));
      if (2 * agreed.length <= sponsors.length) return tx.put({ ...request, agreed });
      tx.notice(
        'seats',
        msg(
          'let-back-in',
          '{players} {players, select, many {let} other {lets}} {player} back in, on another device.',
          {
            players: agreed.map((seat) => nameOfSeat(tx.table, seat)),
            player: nameOfSeat(tx.table, request.seat),
          },
        ),
      );
      for (const rival of seatRequestsOf(tx.table)) if (rival.seat === request.seat) tx.remove(rival);
      reissue(tx, request.seat, hash);
    },
  },
);

/** The seat's own player may refuse too. */
export const turnAway = rule(
  'seat.turn-away',
  { request: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { request }) =>
      withRequest(ctx, request, ({ seat }) =>
        refuseIf(![seat, ...sponsorsOf(ctx.table, seat)].includes(ctx.actor), NOT_THEIRS),
      ),
    decide(tx, { request: hash }) {
      const request = need(tx.table, 'seatRequest', hash);
      tx.notice(
        'seats',
        msg('turns-away', '{player} turns away someone who asked for {other}’s seat.', {
          player: nameOfSeat(tx.table, tx.actor),
          other: nameOfSeat(tx.table, request.seat),
        }),
      );
      tx.remove(request);
    },
  },
);
