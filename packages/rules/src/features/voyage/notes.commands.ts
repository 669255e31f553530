import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need, nextOrder } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id, prose } from '../../lib/fields';
import { type Refusal, refuseIf } from '../../lib/refusal';
import { nameOfSeat, seated } from '../../state/seats.queries';
import { notesOf } from './notes.queries';

const MAX_NOTES = 200;
const MAX_PASSED = 20;

// Someone else's note gets the same answer as one that does not exist, so that a refusal tells nothing.
function own(scene: Scene, note: string): Refusal | null {
  return refuseIf(!notesOf(scene.table, scene.actor).some(({ id }) => id === note), 'You have no such note.');
}

function file(draft: Draft, seat: string, text: string, from: string | null): void {
  const { holder } = need(draft.table, 'seat', seat);
  draft.put({ kind: 'note', id: draft.env.newId(), order: nextOrder(notesOf(draft.table, seat)), holder, text, from });
}

export const writeNote = rule(
  'note.write',
  { text: prose },
  {
    check: ({ table, actor }) =>
      refuseIf(notesOf(table, actor).length >= MAX_NOTES, `You can keep ${MAX_NOTES} notes. Delete one first.`),
    decide: (draft, { text }) => file(draft, draft.actor, text, null),
  },
);

export const reviseNote = rule(
  'note.revise',
  { note: id, text: prose },
  {
    check: (scene, { note }) => own(scene, note),
    decide: (draft, { note, text }) => draft.patch('note', note, { text }),
  },
);

export const deleteNote = rule(
  'note.delete',
  { note: id },
  {
    check: (scene, { note }) => own(scene, note),
    decide: (draft, { note }) => draft.remove({ kind: 'note', id: note }),
  },
);

/** Only the server can see this. It tells a sender nothing but what has become of their own notes. */
function roomWith({ table, actor }: Scene, seat: string): Refusal | null {
  return refuseIf(
    notesOf(table, seat).filter(({ from }) => from === nameOfSeat(table, actor)).length >= MAX_PASSED,
    `${nameOfSeat(table, seat)} already has ${MAX_PASSED} notes from you. Ask them to delete some, or whisper.`,
  );
}

/** The other seat gets a copy. Their own limit is not checked, since a refusal would tell how many notes they keep. */
export const passNote = rule(
  'note.pass',
  { note: id, seat: id },
  {
    check: (scene, { note, seat }) =>
      own(scene, note) ??
      seated(scene, seat) ??
      refuseIf(seat === scene.actor, 'You already have this note.') ??
      roomWith(scene, seat),
    decide(draft, { note, seat }) {
      const { text } = need(draft.table, 'note', note);
      const known = notesOf(draft.table, seat).some((theirs) => theirs.text === text);
      if (!known) file(draft, seat, text, nameOfSeat(draft.table, draft.actor));
    },
  },
);
