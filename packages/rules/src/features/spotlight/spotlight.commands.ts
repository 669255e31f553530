import { rule } from '../../engine';
import { id, msg, prose, refuse, refuseIf } from '../../lib';
import {
  checkActsFor,
  during,
  giveSpotlight,
  isByPost,
  isGm,
  markParticipants,
  seated,
  updateVisit,
} from '../../state';

/** It holds nothing up. Anyone can pass it again, and it ends when its holder has had any part in the story. */
export const passSpotlight = rule(
  'spotlight.pass',
  { seat: id, text: prose },
  {
    check: (ctx, { seat }) =>
      during(ctx, 'sea', 'island') ??
      seated(ctx, seat) ??
      refuseIf(seat === ctx.actor, msg('ask-someone-else', 'Ask someone else.')),
    decide(tx, { seat, text }) {
      markParticipants(tx, tx.actor);
      giveSpotlight(tx, seat, text);
      if (isGm(tx)) updateVisit(tx, ({ asked }) => ({ asked: asked + 1 }));
    },
  },
);

/** For an answer that was spoken aloud, or a question that is let go by. By post the GM passes their own turn so. */
export const yieldSpotlight = rule(
  'spotlight.yield',
  {},
  {
    check(ctx) {
      const spotlight = ctx.table.spotlight.get('spotlight');
      if (spotlight) return checkActsFor(ctx, spotlight.seat);
      return isByPost(ctx.table) && isGm(ctx)
        ? during(ctx, 'island')
        : refuse(msg('nobody-spotlight', 'Nobody has the spotlight.'));
    },
    decide: (tx) => markParticipants(tx, tx.table.spotlight.get('spotlight')?.seat ?? tx.actor),
  },
);
