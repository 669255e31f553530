import { need, nextOrder, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, prose, type Refusal, refuseIf } from '../../lib';
import { nameOfSeat, seated, signatureOf } from '../../state';
import { notesOf } from './notes.queries';

const MAX_NOTES = 200;
const MAX_PASSED = 20;

// Someone else's note gets the same answer as one that does not exist, so that a refusal tells nothing.
function own(ctx: RuleContext, note: string): Refusal | null {
  return refuseIf(
    !notesOf(ctx.table, ctx.actor).some(({ id }) => id === note),
    msg('no-such-note', 'You have no such note.'),
  );
}

function file(tx: Transaction, seat: string, text: string, from: string | null): void {
  const { holder } = need(tx.table, 'seat', seat);
  tx.put({ kind: 'note', id: tx.env.newId(), order: nextOrder(notesOf(tx.table, seat)), holder, text, from });
}

export const writeNote = rule(
  'note.write',
  { text: prose },
  {
    whilePaused: true,
    check: ({ table, actor }) =>
      refuseIf(
        notesOf(table, actor).length >= MAX_NOTES,
        msg('keep-notes-delete', 'You can keep {most} notes. Delete one first.', { most: MAX_NOTES }),
      ),
    decide: (tx, { text }) => file(tx, tx.actor, text, null),
  },
);

export const reviseNote = rule(
  'note.revise',
  { note: id, text: prose },
  {
    whilePaused: true,
    check: (ctx, { note }) => own(ctx, note),
    decide: (tx, { note, text }) => tx.patch('note', note, { text }),
  },
);

export const deleteNote = rule(
  'note.delete',
  { note: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { note }) => own(ctx, note),
    decide: (tx, { note }) => tx.remove({ kind: 'note', id: note }),
  },
);

/** Only the server can see this. It tells a sender nothing but what has become of their own notes. */
function roomWith({ table, actor }: RuleContext, seat: string): Refusal | null {
  return refuseIf(
    notesOf(table, seat).filter(({ from }) => from === signatureOf(table, actor)).length >= MAX_PASSED,
    msg('already-notes-ask', '{player} already has {most} notes from you. Ask them to delete some, or whisper.', {
      player: nameOfSeat(table, seat),
      most: MAX_PASSED,
    }),
  );
}

/** The other seat gets a copy. Their own limit is not checked, since a refusal would tell how many notes they keep. */
export const passNote = rule(
  'note.pass',
  { note: id, seat: id },
  {
    whilePaused: true,
    check: (ctx, { note, seat }) =>
      own(ctx, note) ??
      seated(ctx, seat) ??
      refuseIf(seat === ctx.actor, msg('already-note', 'You already have this note.')) ??
      roomWith(ctx, seat),
    decide(tx, { note, seat }) {
      const { text } = need(tx.table, 'note', note);
      const known = notesOf(tx.table, seat).some((theirs) => theirs.text === text);
      if (!known) file(tx, seat, text, signatureOf(tx.table, tx.actor));
    },
  },
);
