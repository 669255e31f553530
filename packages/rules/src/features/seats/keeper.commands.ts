import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id, secret } from '../../lib/fields';
import { type Refusal, refuseIf } from '../../lib/refusal';
import { gmOf, keeperOnly, nameOfSeat, seated } from '../../state/seats.queries';
import { reissue, unseat } from './removal.effects';

function overAnother(scene: Scene, seat: string, deed: string): Refusal | null {
  return keeperOnly(scene, deed) ?? seated(scene, seat) ?? refuseIf(seat === scene.actor, 'That is your own seat.');
}

export const handOnKeeper = rule(
  'keeper.hand-on',
  { seat: id },
  {
    check: (scene, { seat }) =>
      overAnother(scene, seat, 'hand on the keeper’s role') ??
      refuseIf(need(scene.table, 'seat', seat).vacant, 'Nobody has claimed that seat yet.'),
    decide(draft, { seat }) {
      draft.patch('offices', 'offices', { keeper: seat });
      draft.notice(
        'seats',
        `${nameOfSeat(draft.table, draft.actor)} makes ${nameOfSeat(draft.table, seat)} the keeper.`,
      );
    },
  },
);

/** Opening a link always gives it a new secret, so this also renews one that is open. */
export const setLink = rule(
  'keeper.set-link',
  { link: z.enum(['player', 'spectator']), open: z.boolean() },
  {
    check: (scene, { link, open }) =>
      keeperOnly(scene, 'close or renew a link') ??
      refuseIf(!open && need(scene.table, 'links')[link] === null, 'That link is already closed.'),
    decide: (draft, { link, open }) => draft.patch('links', 'links', { [link]: open ? draft.env.newSecret() : null }),
  },
);

export const removeSeat = rule(
  'keeper.remove-seat',
  { seat: id },
  {
    check: (scene, { seat }) => overAnother(scene, seat, 'remove a seat'),
    decide(draft, { seat }) {
      draft.notice('seats', `${nameOfSeat(draft.table, draft.actor)} removes ${nameOfSeat(draft.table, seat)}’s seat.`);
      const wasGm = gmOf(draft.table) === seat;
      unseat(draft, seat);
      if (wasGm) draft.notice('gm', `${nameOfSeat(draft.table, draft.actor)} takes the GM’s role.`);
      // Whoever was removed knows the player link.
      if (need(draft.table, 'links').player) draft.patch('links', 'links', { player: draft.env.newSecret() });
    },
  },
);

/** For a player who is locked out. The keeper's browser makes the secret, and so could use it: hence the announcement. */
export const reissueSeat = rule(
  'keeper.reissue-seat',
  { seat: id, key: secret },
  {
    check: (scene, { seat }) => overAnother(scene, seat, 'give out a new seat link'),
    decide(draft, { seat, key }) {
      const { table, actor } = draft;
      draft.notice('seats', `${nameOfSeat(table, actor)} makes a new link to ${nameOfSeat(table, seat)}’s seat.`);
      reissue(draft, seat, draft.env.hashKey(key));
    },
  },
);
