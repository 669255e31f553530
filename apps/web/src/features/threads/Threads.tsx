import { THREAD_TYPES, type Thread } from '@wine-dark-sea/rules/core';
import {
  closeThread,
  openThread,
  openThreads,
  removeThread,
  reopenThread,
  rewordThread,
  threadsOf,
} from '@wine-dark-sea/rules/features';
import { asWritten, say, t } from '../../platform/language';
import { closeOverlay, useDraft, useIsPlayer, useRuleContext } from '../../session';
import { THREAD_NAMES } from '../../text/chronicle';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Fold, ProseField } from '../../ui/fields';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Prose } from '../../widgets/story/Prose';

type Wording = Pick<Thread, 'type' | 'words'>;

const BLANK: Wording = { type: 'oath', words: '' };

const TYPES = {
  oath: {
    name: t('Oath'),
    closing: t('Kept or broken'),
    example: t('Odysseus swore to bring the queen her son’s bones.'),
  },
  curse: {
    name: t('Curse'),
    closing: t('Lifted or fulfilled'),
    example: t('No fire that the crew lights will warm them.'),
  },
  debt: { name: t('Debt'), closing: t('Paid or forgiven'), example: t('Hermes is owed a black ram.') },
  enemy: {
    name: t('Enemy'),
    closing: t('Faced or reconciled'),
    example: t('The Eel King’s sons have the ship’s scent.'),
  },
};

function WordingFields({
  label,
  wording,
  onChange,
}: {
  label: string;
  wording: Wording;
  onChange(next: Wording): void;
}) {
  return (
    <>
      <fieldset className="row" aria-label={t('Kind of thread')}>
        {THREAD_TYPES.map((type) => (
          <Button
            key={type}
            look="chip"
            aria-pressed={type === wording.type}
            onClick={() => onChange({ ...wording, type })}
          >
            {TYPES[type].name}
          </Button>
        ))}
      </fieldset>
      <ProseField
        label={label}
        enterSends
        example={TYPES[wording.type].example}
        value={wording.words}
        onChange={(words) => onChange({ ...wording, words: words.replace(/[\r\n\t]+/g, ' ') })}
      />
    </>
  );
}

function ThreadCard({ thread: { id, type, words, where, closed } }: { thread: Thread }) {
  const isPlayer = useIsPlayer();
  const key = `thread:${id}`;
  const [draft, setDraft] = useDraft<Wording | null>(key, null);
  if (draft) {
    return (
      <CommandForm
        rule={rewordThread}
        args={{ thread: id, ...draft }}
        drafts={[key]}
        submit={t('Save the thread')}
        beside={<Cancel draft={draft} saved={words} onClick={() => setDraft(null)} />}
      >
        <WordingFields label={t('This thread')} wording={draft} onChange={setDraft} />
      </CommandForm>
    );
  }
  return (
    <>
      <p className="muted small">
        <span className="rubric">{THREAD_NAMES[type]}</span> · <bdi>{say(where)}</bdi>
      </p>
      <p className="story" {...asWritten()}>
        <Prose text={words} />
      </p>
      {closed !== null && (
        <p className="muted small">
          {TYPES[type].closing} · <bdi>{say(closed)}</bdi>
        </p>
      )}
      {isPlayer && (
        <div className="row" style={{ gap: 0, margin: '0 -8px -6px' }}>
          <CommandButton rule={closed === null ? closeThread : reopenThread} args={{ thread: id }} look="quiet">
            {closed === null ? t('Close it') : t('Reopen')}
          </CommandButton>
          <Button look="quiet" onClick={() => setDraft({ type, words })}>
            {t('Reword')}
          </Button>
          <CommandButton
            rule={removeThread}
            args={{ thread: id }}
            look="quiet"
            confirm={{
              question: t('Remove “{words}”?', { words }),
              warning: t(
                'Its words are erased for everyone, from the chronicle too, and cannot be brought back. If the story has settled it, close it instead.',
              ),
              yes: t('Remove it'),
            }}
          >
            {t('Remove')}
          </CommandButton>
        </div>
      )}
    </>
  );
}

function ThreadList({ label, threads }: { label: string; threads: Thread[] }) {
  return (
    <ul className="stack" aria-label={label}>
      {threads.toReversed().map((thread) => (
        <li key={thread.id} className="inset">
          <ThreadCard thread={thread} />
        </li>
      ))}
    </ul>
  );
}

export default function Threads() {
  const { table } = useRuleContext();
  const isPlayer = useIsPlayer();
  const [wording, setWording] = useDraft('thread', BLANK);
  const open = openThreads(table);
  const closed = threadsOf(table).filter((thread) => thread.closed !== null);
  return (
    <Dialog title={t('Threads')} onClose={closeOverlay}>
      <p className="muted small">
        {t('Oaths, curses, debts and enemies that follow the ship. Each may come back on a later island.')}
      </p>
      {isPlayer && (
        <CommandForm rule={openThread} args={wording} drafts={['thread']} submit={t('Add the thread')}>
          <WordingFields label={t('New thread')} wording={wording} onChange={setWording} />
        </CommandForm>
      )}
      {open.length > 0 ? (
        <ThreadList label={t('Open threads')} threads={open} />
      ) : (
        <p className="muted">{t('Nothing hangs over the crew just now.')}</p>
      )}
      {closed.length > 0 && (
        <Fold title={t('Closed ({count})', { count: closed.length })}>
          <ThreadList label={t('Closed threads')} threads={closed} />
        </Fold>
      )}
    </Dialog>
  );
}
