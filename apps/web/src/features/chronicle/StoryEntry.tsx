import type { ResolvedEntry } from '@wine-dark-sea/rules/core';
import { clipped } from '@wine-dark-sea/rules/core';
import { mayMend } from '@wine-dark-sea/rules/features';
import { memo, useEffect, useRef, useState } from 'react';
import { inQuotes, t } from '../../platform/language';
import { ruleContextOf, show, useDraft, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { prefetched } from '../../ui/onDemand';
import { CopyPicture } from '../../widgets/postcard';
import { EntryView } from './EntryView';
import css from './story.module.css';
import { wordsOf } from './Withdraw';

const Reactions = prefetched(t('The reactions'), () => import('./Reactions'), {
  failing: (_, { children }) => children,
});
const Mending = prefetched(t('Mending'), () => import('./Mending'));

/** An entry with what its reader can do to it: react, mend or withdraw. One small button opens those. */
export const StoryEntry = memo(function StoryEntry({ entry }: { entry: ResolvedEntry }) {
  const seat = useTableStore((state) => state.seat);
  const words = wordsOf(entry);
  const mayWithdraw = useTableStore((state) => words !== '' && !mayMend(ruleContextOf(state), entry, ''));
  const [draft, setDraft] = useDraft<{ text: string } | null>(`mend:${entry.id}`, null);
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const own = (entry.kind === 'passage' || entry.kind === 'landfall') && entry.seat === seat ? entry : null;
  const mayReact = entry.kind === 'passage' && seat !== null;
  const mending = useRef(false);

  useEffect(() => {
    if (mending.current && !draft && document.activeElement === document.body) opener.current?.focus();
    mending.current = draft !== null;
  }, [draft]);

  function close(): void {
    if (opener.current?.parentElement?.contains(document.activeElement)) opener.current.focus({ preventScroll: true });
    setOpen(false);
  }

  if (own && draft) return <Mending entry={own} draft={draft} onChange={setDraft} />;
  const quoted = inQuotes(clipped(words, 30));
  const changes = open && (
    <>
      {own && (
        <Button
          look="quiet"
          aria-label={t('Mend {quoted}', { quoted })}
          onClick={() => {
            setOpen(false);
            setDraft({ text: own.text });
          }}
        >
          {t('Mend')}
        </Button>
      )}
      {mayWithdraw && (
        <Button
          look="quiet"
          aria-label={t('Withdraw {quoted}', { quoted })}
          onClick={() => {
            close();
            show({ kind: 'withdraw', entry: entry.id });
          }}
        >
          {t('Withdraw')}
        </Button>
      )}
    </>
  );
  return (
    <EntryView entry={entry}>
      {entry.kind === 'roll' && <CopyPicture entry={entry} />}
      {(mayReact || mayWithdraw || entry.reactions) && (
        <span className={css.marks} aria-live="off">
          {(mayReact || mayWithdraw) && (
            <button
              ref={opener}
              type="button"
              className={css.opener}
              aria-label={mayReact ? t('React to {quoted}', { quoted }) : t('Change {quoted}', { quoted })}
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            >
              <svg className={css.sign} viewBox="0 0 22 22" aria-hidden="true">
                <path
                  d={
                    mayReact
                      ? 'M19.500 9A9 9 0 1 1 13 2.300M7 13a4.500 4.500 0 0 0 8 0M8 9h.1M14 9h.1M18 1v6M15 4h6'
                      : 'M5 11h.1M11 11h.1M17 11h.1'
                  }
                />
              </svg>
            </button>
          )}
          {entry.reactions || (open && mayReact) ? (
            <Reactions entry={entry} all={open} onPick={close}>
              {changes}
            </Reactions>
          ) : (
            changes
          )}
        </span>
      )}
    </EntryView>
  );
});
