import { useSyncExternalStore } from 'react';
import { asWritten, t } from '../../platform/language';
import { allDrafts, quoted, useDrafts, useTableStore, writeDraft } from '../../session';
import { Confirm } from '../../ui/Dialog';
import css from '../../widgets/stage/stage.module.css';
import { strandedWords } from './stranded';

function subscribe(listener: () => void): () => void {
  const stops = [useDrafts.subscribe(listener), useTableStore.subscribe(listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

const stranded = () => strandedWords(allDrafts(), useTableStore.getState());

/** Holds what was typed for a form that has gone, until its writer has used it or lets it go. */
export function UnsentWords() {
  // As text, so that it is drawn again only when the list has changed.
  useSyncExternalStore(subscribe, () => JSON.stringify(stranded()));
  const list = stranded();
  if (list.length === 0) return null;
  return (
    <section className={`card stack ${css.unsent}`} aria-label={t('Your unsent words')}>
      <p className="muted small">
        {t('These words of yours were not sent. Only you see them: copy what you still want.')}
      </p>
      {list.map(({ key, what, text }) => (
        <div key={key} className="spread">
          <div>
            <h2 className="rubric">{what}</h2>
            <p className="story" {...asWritten()} translate="no">
              {text}
            </p>
          </div>
          <Confirm
            look="quiet"
            question={t('Discard these words?')}
            warning={t('{quoted} cannot be brought back.', { quoted: quoted(text) })}
            yes={t('Discard them')}
            onConfirm={() => writeDraft(key, null)}
          >
            {t('Discard')}
          </Confirm>
        </div>
      ))}
    </section>
  );
}
