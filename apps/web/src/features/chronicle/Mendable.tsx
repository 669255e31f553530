import { clipped, type EntryOf } from '@wine-dark-sea/rules/core';
import { mendPassage } from '@wine-dark-sea/rules/features';
import { memo, useEffect, useRef } from 'react';
import { useDraft } from '../../session';
import { focusAtEnd, ProseField } from '../../ui/fields';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandForm } from '../../widgets/commands/CommandButton';
import css from '../../widgets/story/chronicle.module.css';
import { EntryView } from './EntryView';
import { Withdraw } from './Withdraw';

/** One of the reader's own passages, which they can mend where it stands. */
export const Mendable = memo(function Mendable({ entry }: { entry: EntryOf<'passage' | 'landfall'> }) {
  const key = `mend:${entry.id}`;
  const [draft, setDraft] = useDraft<{ text: string } | null>(key, null);
  const frame = useRef<HTMLDivElement>(null);
  const opened = useRef(false);
  const mending = draft !== null;
  useEffect(() => {
    if (!opened.current) return;
    if (mending) focusAtEnd(frame.current);
    else frame.current?.querySelector('button')?.focus();
  }, [mending]);
  function open(): void {
    opened.current = true;
    setDraft({ text: entry.text });
  }
  return (
    <div ref={frame}>
      {draft ? (
        <CommandForm
          rule={mendPassage}
          args={{ entry: entry.id, text: draft.text }}
          drafts={[key]}
          submit={draft.text.trim() ? 'Mend it' : 'Withdraw it'}
          beside={<Cancel draft={draft} saved={entry} onClick={() => setDraft(null)} />}
        >
          <ProseField
            label="Your passage (its earlier words will be erased)"
            enterSends
            value={draft.text}
            onChange={(text) => setDraft({ text })}
          />
        </CommandForm>
      ) : (
        <EntryView entry={entry}>
          <button
            type="button"
            className={css.aside}
            data-on-hover
            aria-label={`Mend “${clipped(entry.text, 30) || '…'}”`}
            onClick={open}
          >
            Mend
          </button>
          <Withdraw entry={entry} />
        </EntryView>
      )}
    </div>
  );
});
