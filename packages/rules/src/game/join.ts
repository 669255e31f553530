import { type Env, type News, need, nextOrder, type RuleContext } from '../engine';
import { type Transaction, transact } from '../engine/transaction';
import { noteAnswer, setClocks } from '../features/pace/clocks.effects';
import { reissue } from '../features/seats/removal.effects';
import { markAct } from '../features/undo/acts.effects';
import { isSameName, msg, type Refusal, refuse, refuseIf } from '../lib';
import { bumpPledgeVersion, castIsland, endSoloPlay, gmOf, isAlone, nameOfSeat, seatsOf } from '../state';
import { applyConsequences } from './consequences';

/** A person who asks for a new seat. The server keeps only the hash of their secret. */
export type Arrival = { name: string; hash: string };

/** A person who asks for a seat that came vacant out of a saved file. */
export type Claim = { seat: string; hash: string };

type Unseated = Omit<RuleContext, 'actor'>;

export function checkJoin({ table, limits }: Unseated, asker: Arrival | Claim): Refusal | null {
  if ('seat' in asker) {
    const seat = table.seat.get(asker.seat);
    return seat
      ? refuseIf(
          !seat.vacant,
          msg('seat-been-claimed', '{name}’s seat has been claimed. Ask the keeper for a link to it.', {
            name: seat.name,
          }),
        )
      : refuse(msg('no-such-seat', 'There is no such seat.'));
  }
  const seats = seatsOf(table);
  const namesake = seats.find((seat) => isSameName(seat.name, asker.name));
  return (
    refuseIf(
      namesake,
      namesake?.vacant
        ? msg(
            'someone-table-already-called',
            'Someone at this table is already called {namesake}. Choose another name. If that is you, claim that seat.',
            { namesake: namesake?.name ?? '' },
          )
        : msg(
            'someone-table-already-called-choose',
            'Someone at this table is already called {namesake}. Choose another name. If that is you, ask for your seat back.',
            { namesake: namesake?.name ?? '' },
          ),
    ) ??
    refuseIf(
      seats.length >= limits.seats,
      msg('all-seats-taken', 'All {seats} seats are taken. Ask for the spectator link to watch.', {
        seats: limits.seats,
      }),
    )
  );
}

export function decideJoin(ctx: Unseated, asker: Arrival | Claim, env: Env): News {
  return transact({ ...ctx, actor: 'seat' in asker ? asker.seat : env.newId() }, env, (tx) => {
    if ('seat' in asker) {
      reissue(tx, asker.seat, asker.hash);
      tx.notice(
        'seats',
        msg('is-back-aboard', '{player} is back aboard.', { player: nameOfSeat(tx.table, asker.seat) }),
      );
    } else welcome(tx, asker);
    noteAnswer(tx);
    applyConsequences(tx);
    setClocks(tx, tx.actor);
    markAct(tx, ctx.table, null);
  });
}

/** Seats the transaction's actor at a voyage that has begun. */
export function welcome(tx: Transaction, asker: Arrival): void {
  const wasAlone = isAlone(tx.table);
  takeSeat(tx, asker);
  if (need(tx.table, 'voyage').phase === 'sea') castIsland(tx);
  else if (wasAlone) {
    endSoloPlay(tx);
    tx.notice(
      'cast',
      msg('fates-step-back', 'The Fates step back. {player} is the GM, and {asker} takes over the crew.', {
        player: nameOfSeat(tx.table, gmOf(tx.table)),
        asker: asker.name,
      }),
    );
  }
  // One more seat can change the majority that Odysseus's last point needs.
  bumpPledgeVersion(tx);
}

/** Seats the transaction's actor last. */
export function takeSeat(tx: Transaction, { name, hash }: Arrival): void {
  const order = nextOrder(seatsOf(tx.table));
  tx.put({ kind: 'seat', id: tx.actor, order, name, holder: tx.env.newId(), vacant: false });
  tx.put({ kind: 'key', id: tx.actor, hash });
  tx.sealNextSeed(tx.actor);
  tx.notice('seats', msg('comes-aboard', '{name} comes aboard.', { name }));
}

/** The host's way in, when the keeper has lost their link. */
export function decideKeeperLink(ctx: Unseated, hash: string, env: Env): News {
  const { keeper } = need(ctx.table, 'offices');
  return transact({ ...ctx, actor: keeper }, env, (tx) => {
    tx.notice(
      'seats',
      msg('server-host-makes', 'The server’s host makes a new link to {player}’s seat.', {
        player: nameOfSeat(tx.table, keeper),
      }),
    );
    reissue(tx, keeper, hash);
    applyConsequences(tx);
    setClocks(tx);
    markAct(tx, ctx.table, null);
  });
}
