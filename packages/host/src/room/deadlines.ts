import type { Awaited } from '@wine-dark-sea/protocol/http';
import {
  type Env,
  inEnglish,
  isByPost,
  msg,
  need,
  refuseIf,
  signatureOf,
  type Table,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import { deadlinesOf, nextAlarmOf } from '@wine-dark-sea/rules/features';
import { decideAlarms } from '@wine-dark-sea/rules/game';
import type { Room } from './room';

/**
 * Does whatever is due at a table, and returns when something next will be. Of two servers that try at once, one has its
 * row stored, and the other then finds nothing due.
 */
export async function ringAlarms(room: Room, env: Env): Promise<number | null> {
  await room.ledger.write({
    id: `alarm:${env.newSecret()}`,
    admit: () => null,
    check: (table) =>
      refuseIf(
        (nextAlarmOf(room.ruleContextOf(table).table) ?? Infinity) > env.now(),
        msg('nothing-due', 'Nothing is due.'),
      ),
    decide: (table) => decideAlarms(room.ruleContextOf(table), env),
  });
  return nextAlarmOf(room.ledger.table);
}

/** Whom a table waits for, with enough to list it among a player's voyages. */
export function awaitedAt(room: Room, stored: Table): Awaited {
  const { table, presence } = room.ruleContextOf(stored);
  const { name = '', phase } = need(table, 'voyage');
  const resting = table.pace.get('pace')?.asleep ? 'asleep' : phase === 'ended' ? 'ended' : null;
  return {
    awaited: deadlinesOf(table, presence),
    voyage: {
      name,
      place: inEnglish(whereabouts(table)),
      byPost: isByPost(table),
      state: table.pause.size > 0 ? 'paused' : (resting ?? 'playing'),
      seats: [...table.seat.keys()].map((id) => ({ id, name: signatureOf(table, id) })),
    },
  };
}
