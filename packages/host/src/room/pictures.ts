import type { Answer } from '@wine-dark-sea/protocol/socket';
import { msg, type Refusal, refuseIf, type Table } from '@wine-dark-sea/rules/core';
import { checkAdding, decideAdding, type NewPicture, portraitOf } from '@wine-dark-sea/rules/features';
import { WITHDRAWN } from '../lib/reasons';
import { type Credentials, isValid } from './auth';
import type { Host } from './host';
import type { Room } from './room';

const MB = 1024 * 1024;

/** Pictures stop at this share of a table's limit, so that they are never what stops play. */
const SHARE_OF_A_TABLE = 0.8;

/** Stores a picture's record and its bytes as one write. */
export function addPicture(
  room: Room,
  credential: Credentials,
  picture: NewPicture,
  { bytes, hash }: { bytes: Uint8Array; hash: string },
  { store, limits, env }: Host,
): Promise<Answer> {
  const { ledger } = room;
  const { id, of } = picture;
  const ruleContextOf = (table: Table) => room.ruleContextOf(table, credential.seat ?? '');

  function checkRoom(table: Table): Refusal | null {
    const replaces = of.type === 'portrait' && portraitOf(table, of.character) !== null;
    return (
      refuseIf(
        !replaces && table.picture.size >= limits.pictures,
        msg('table-pictures-remove', 'This table has its {pictures} pictures. Remove one, or ask the host for more.', {
          pictures: limits.pictures,
        }),
      ) ??
      refuseIf(
        ledger.bytes + bytes.length > limits.tableMb * MB * SHARE_OF_A_TABLE,
        msg(
          'table-keeps-rest',
          'This table keeps the rest of its {tableMb} MB for play. Remove a picture, or ask the host for more.',
          { tableMb: limits.tableMb },
        ),
      )
    );
  }

  return ledger.write({
    // With the hash in it, only the same bytes count as a resend.
    id: `picture:${id}:${hash}`,
    admit: (table) => refuseIf(!isValid(table, credential), WITHDRAWN),
    check: (table) => checkAdding(ruleContextOf(table), of) ?? checkRoom(table),
    checkStore: async () =>
      refuseIf(await store.picture(ledger.id, id), msg('id-been-used', 'That id has been used for another picture.')),
    decide: (table) => decideAdding(ruleContextOf(table), picture, env),
    pictures: new Map([[id, bytes]]),
  });
}
