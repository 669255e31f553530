import * as z from 'zod/mini';
import { need, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, prose } from '../../lib';
import type { Thrown } from '../../model';
import { seated, signatureOf } from '../../state';
import { maySpeakAs, speakerName } from './speakers.queries';
import { checkNotation, notation, throwDice } from './throws';

type Remark = { text: string; as: string | null; thrown: Thrown | null };

function remark(tx: Transaction, to: string | null, said: Remark): void {
  const { table, actor } = tx;
  const holders = (seat: string) => [...new Set([actor, seat].map((id) => need(table, 'seat', id).holder))];
  const whisper = to === null ? null : { seat: to, name: signatureOf(table, to), holders: holders(to) };
  tx.log({ kind: 'remark', seat: actor, by: signatureOf(table, actor), ...said, whisper });
}

/** With `to`, it is a whisper to that seat. */
export const say = rule(
  'talk.say',
  { text: prose, as: z.nullable(id), to: z.nullable(id) },
  {
    whilePaused: true,
    check: (ctx, { as, to }) => maySpeakAs(ctx, as) ?? (to === null ? null : seated(ctx, to)),
    decide: (tx, { text, as, to }) => remark(tx, to, { text, as: speakerName(tx, as), thrown: null }),
  },
);

export const rollInChat = rule(
  'talk.roll',
  { dice: notation, to: z.nullable(id) },
  {
    whilePaused: true,
    check: (ctx, { dice, to }) => checkNotation(dice) ?? (to === null ? null : seated(ctx, to)),
    decide: (tx, { dice, to }) =>
      remark(tx, to, { text: '', as: null, thrown: throwDice((sides) => tx.die(sides), dice) }),
  },
);
