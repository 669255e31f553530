import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id, prose } from '../../lib/fields';
import type { Thrown } from '../../model/records/talk';
import { nameOfSeat, seated } from '../../state/seats.queries';
import { maySpeakAs, speakerName } from './speakers.queries';
import { checkNotation, notation, throwDice } from './throws.effects';

type Remark = { text: string; as: string | null; thrown: Thrown | null };

function remark(draft: Draft, to: string | null, said: Remark): void {
  const { table, actor } = draft;
  const holders = (seat: string) => [...new Set([actor, seat].map((id) => need(table, 'seat', id).holder))];
  const whisper = to === null ? null : { seat: to, name: nameOfSeat(table, to), holders: holders(to) };
  draft.log({ kind: 'remark', seat: actor, by: nameOfSeat(table, actor), ...said, whisper });
}

/** With `to`, it is a whisper to that seat. */
export const say = rule(
  'talk.say',
  { text: prose, as: z.nullable(id), to: z.nullable(id) },
  {
    check: (scene, { as, to }) => maySpeakAs(scene, as) ?? (to === null ? null : seated(scene, to)),
    decide: (draft, { text, as, to }) => remark(draft, to, { text, as: speakerName(draft, as), thrown: null }),
  },
);

export const rollInChat = rule(
  'talk.roll',
  { dice: notation, to: z.nullable(id) },
  {
    check: (scene, { dice, to }) => checkNotation(dice) ?? (to === null ? null : seated(scene, to)),
    decide: (draft, { dice, to }) => remark(draft, to, { text: '', as: null, thrown: throwDice(draft, dice) }),
  },
);
