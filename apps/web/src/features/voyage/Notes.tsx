import { type Note, seatsOf } from '@wine-dark-sea/rules/core';
import { deleteNote, notesOf, passNote, reviseNote, writeNote } from '@wine-dark-sea/rules/features';
import { closeOverlay, quoted, show, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Fold, ProseField } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';

function NoteCard({ note }: { note: Note }) {
  const { table } = useRuleContext();
  const key = `note:${note.id}`;
  const [draft, setDraft] = useDraft<{ text: string } | null>(key, null);
  if (draft) {
    return (
      <CommandForm
        rule={reviseNote}
        args={{ note: note.id, text: draft.text }}
        drafts={[key]}
        submit="Save the note"
        beside={<Cancel draft={draft} saved={note} onClick={() => setDraft(null)} />}
      >
        <ProseField label="This note" unlabelled value={draft.text} onChange={(text) => setDraft({ text })} />
      </CommandForm>
    );
  }
  return (
    <>
      {note.from && <p className="muted small">From {note.from}</p>}
      <p className="story" dir="auto">
        {note.text}
      </p>
      <div className="row">
        <Button look="quiet" onClick={() => setDraft({ text: note.text })}>
          Edit
        </Button>
        <CommandButton
          rule={deleteNote}
          args={{ note: note.id }}
          look="quiet"
          confirm={{
            question: 'Delete this note?',
            warning: `${quoted(note.text)} cannot be brought back.`,
            yes: 'Delete it',
          }}
        >
          Delete
        </CommandButton>
      </div>
      {table.seat.size > 1 && (
        <Fold title="Pass on a copy">
          <div className="row">
            {seatsOf(table).map(({ id, name }) => (
              <CommandButton
                key={id}
                rule={passNote}
                args={{ note: note.id, seat: id }}
                look="chip"
                ifAllowed
                onDone={() => showToast(`${name} has a copy.`)}
              >
                To {name}
              </CommandButton>
            ))}
          </div>
        </Fold>
      )}
    </>
  );
}

export default function Notes() {
  const { table, actor } = useRuleContext();
  const [text, setText] = useDraft('note', '');
  return (
    <Dialog title="Private notes" onClose={closeOverlay}>
      <p className="muted small">
        Only you see these. Plan your island here: they stay with you when the GM’s role moves, unless you pass them on.
      </p>
      <div className="row">
        <Button onClick={() => show({ kind: 'oracle' })}>Prepare an island with the oracle</Button>
      </div>
      <CommandForm rule={writeNote} args={{ text }} drafts={['note']} submit="Keep the note">
        <ProseField
          label="New note"
          example="The queen is stalling until the tide turns."
          value={text}
          onChange={setText}
        />
      </CommandForm>
      {notesOf(table, actor)
        .reverse()
        .map((note) => (
          <article key={note.id} className="inset" style={{ flex: 'none' }}>
            <NoteCard note={note} />
          </article>
        ))}
    </Dialog>
  );
}
