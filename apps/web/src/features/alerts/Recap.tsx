import { whereabouts } from '@wine-dark-sea/rules/core';
import { useEffect, useState } from 'react';
import { session, useScreen, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import { type Absence, recapOf } from './summary';

/** It covers the absence, and does not grow as play goes on. */
export default function Recap({ since, until, onClose }: Absence & { onClose(): void }) {
  const [place, setPlace] = useState<string | null>(null);
  // Read afresh, so that words which are withdrawn meanwhile go from here too.
  const entries = useTableStore((state) => state.story.entries);
  useEffect(() => {
    void session()
      .readBackUntil((entries) => entries.some(({ id }) => id === since))
      .then(() => setPlace(whereabouts(useTableStore.getState().table)));
  }, [since]);
  if (place === null) return null;
  const { title, sentences, first } = recapOf(entries, { since, until }, place);
  function readOn() {
    useScreen.setState({ tab: 'Story', bookmark: first });
    onClose();
  }
  return (
    <section className="card stack" style={{ flex: 'none', gap: 6, borderColor: 'var(--clay)' }} aria-label={title}>
      <h2 className="rubric">{title}</h2>
      <p className="story">{sentences.join(' ')}</p>
      <div className="row">
        {first && <Button onClick={readOn}>Read from where you stopped</Button>}
        <Button look="quiet" onClick={onClose}>
          Dismiss
        </Button>
      </div>
    </section>
  );
}
