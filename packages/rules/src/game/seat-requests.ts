import { all, type Env, type News, need, type RuleContext } from '../engine';
import { transact } from '../engine/transaction';
import { seatRequestsOf, sponsorsOf } from '../features/seats/requests.queries';
import { msg, type Refusal, refuse, refuseIf } from '../lib';
import type { Claim } from './join';

const MOST_WAITING = 12;

type Unseated = Omit<RuleContext, 'actor'>;

export function checkSeatRequest({ table }: Unseated, { seat }: Claim): Refusal | null {
  if (!table.seat.has(seat)) return refuse(msg('no-such-seat', 'There is no such seat.'));
  return (
    refuseIf(
      sponsorsOf(table, seat).length === 0,
      msg(
        'nobody-to-let-in',
        'Nobody else is at this table to let you in. Open your seat link, or ask the server’s host for a new one.',
      ),
    ) ??
    refuseIf(
      seatRequestsOf(table).length >= MOST_WAITING,
      msg(
        'too-many-seat-requests',
        'Too many people are asking for seats here. Ask the keeper to renew the player link.',
      ),
    )
  );
}

/** It changes nothing of the story, so it leaves the last act and the clocks alone. */
export function decideSeatRequest(ctx: Unseated, { seat, hash }: Claim, env: Env): News {
  return transact({ ...ctx, actor: seat }, env, (tx) => {
    const standing = seatRequestsOf(tx.table);
    for (const old of all(tx.table, 'seatRequest')) if (!standing.includes(old)) tx.remove(old);
    const numbers = Array.from({ length: 900 }, (_, at) => 100 + at).filter((free) =>
      standing.every(({ number }) => number !== free),
    );
    const invite = need(tx.table, 'links').player ?? '';
    tx.put({ kind: 'seatRequest', id: hash, seat, invite, number: numbers[env.pick(numbers.length)] ?? 0, agreed: [] });
  });
}
