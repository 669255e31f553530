import { deleteNote, passNote, reviseNote, writeNote } from '@wine-dark-sea/rules/features/voyage/notes.commands';
import { notesOf } from '@wine-dark-sea/rules/features/voyage/notes.queries';
import type { Note } from '@wine-dark-sea/rules/model/records/voyage';
import { seatsOf } from '@wine-dark-sea/rules/state/seats.queries';
import { useDraft } from '../../session/drafts';
import { show } from '../../session/screen';
import { useScene } from '../../session/store';
import { quoted } from '../../session/typed';
import { Button } from '../../ui/Button';
import { Fold, ProseField } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { Cancel } from '../../widgets/commands/Cancel';
import { Act, ActForm } from '../../widgets/commands/CommandButton';

function NoteCard({ note }: { note: Note }) {
  const { table } = useScene();
  const key = `note:${note.id}`;
  const [draft, setDraft] = useDraft<{ text: string } | null>(key, null);
  if (draft) {
    return (
      <ActForm
        rule={reviseNote}
        args={{ note: note.id, text: draft.text }}
        drafts={[key]}
        submit="Save the note"
        beside={<Cancel draft={draft} saved={note} onClick={() => setDraft(null)} />}
      >
        <ProseField label="This note" unlabelled value={draft.text} onChange={(text) => setDraft({ text })} />
      </ActForm>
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
        <Act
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
        </Act>
      </div>
      {table.seat.size > 1 && (
        <Fold title="Pass on a copy">
          <div className="row">
            {seatsOf(table).map(({ id, name }) => (
              <Act
                key={id}
                rule={passNote}
                args={{ note: note.id, seat: id }}
                look="chip"
                ifAllowed
                onDone={() => showToast(`${name} has a copy.`)}
              >
                To {name}
              </Act>
            ))}
          </div>
        </Fold>
      )}
    </>
  );
}

export default function Notes() {
  const { table, actor } = useScene();
  const [text, setText] = useDraft('note', '');
  return (
    <div className="stack" style={{ overflowY: 'auto', margin: -4, padding: 4 }}>
      <p className="muted small">
        Only you see these. Plan your island here: they stay with you when the GM’s role moves, unless you pass them on.
      </p>
      <div className="row">
        <Button onClick={() => show({ kind: 'oracle' })}>Prepare an island with the oracle</Button>
      </div>
      <ActForm rule={writeNote} args={{ text }} drafts={['note']} submit="Keep the note">
        <ProseField
          label="New note"
          example="The queen is stalling until the tide turns."
          value={text}
          onChange={setText}
        />
      </ActForm>
      {notesOf(table, actor)
        .reverse()
        .map((note) => (
          <article key={note.id} className="inset" style={{ flex: 'none' }}>
            <NoteCard note={note} />
          </article>
        ))}
    </div>
  );
}
