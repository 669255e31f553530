import { type Note, seatsOf } from '@wine-dark-sea/rules/core';
import { deleteNote, notesOf, passNote, reviseNote, writeNote } from '@wine-dark-sea/rules/features';
import { asWritten, t } from '../../platform/language';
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
        submit={t('Save the note')}
        beside={<Cancel draft={draft} saved={note} onClick={() => setDraft(null)} />}
      >
        <ProseField label={t('This note')} unlabelled value={draft.text} onChange={(text) => setDraft({ text })} />
      </CommandForm>
    );
  }
  return (
    <>
      {note.from && <p className="muted small">{t('From {from}', { from: note.from })}</p>}
      <p className="story" {...asWritten()}>
        {note.text}
      </p>
      <div className="row">
        <Button look="quiet" onClick={() => setDraft({ text: note.text })}>
          {t('Edit')}
        </Button>
        <CommandButton
          rule={deleteNote}
          args={{ note: note.id }}
          look="quiet"
          confirm={{
            question: t('Delete this note?'),
            warning: t('{quoted} cannot be brought back.', { quoted: quoted(note.text) }),
            yes: t('Delete it'),
          }}
        >
          {t('Delete')}
        </CommandButton>
      </div>
      {table.seat.size > 1 && (
        <Fold title={t('Pass on a copy')}>
          <div className="row">
            {seatsOf(table).map(({ id, name }) => (
              <CommandButton
                key={id}
                rule={passNote}
                args={{ note: note.id, seat: id }}
                look="chip"
                ifAllowed
                onDone={() => showToast(t('{name} has a copy.', { name }))}
              >
                {t('To {name}', { name })}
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
    <Dialog title={t('Private notes')} onClose={closeOverlay}>
      <p className="muted small">
        {t(
          'Only you see these. Plan your island here: they stay with you when the GM’s role moves, unless you pass them on.',
        )}
      </p>
      <div className="row">
        <Button onClick={() => show({ kind: 'oracle' })}>{t('Prepare an island with the oracle')}</Button>
      </div>
      <CommandForm rule={writeNote} args={{ text }} drafts={['note']} submit={t('Keep the note')}>
        <ProseField
          label={t('New note')}
          example={t('The queen is stalling until the tide turns.')}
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
