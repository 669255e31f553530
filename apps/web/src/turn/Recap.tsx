import { asItStands } from '@wine-dark-sea/rules/chronicle/reading';
import { useEffect, useState } from 'react';
import { Button } from '../look/Button';
import { readBackUntil } from '../table/connection';
import { useScreen } from '../table/screen';
import { useTableStore } from '../table/store';
import { summaryOf } from './summary';

type Missed = { first: string; summary: string[] };

/** It covers the absence, and does not grow as play goes on. */
export default function Recap({ since, onClose }: { since: string; onClose(): void }) {
  const [missed, setMissed] = useState<Missed | null>(null);
  const [close] = useState(() => onClose);
  useEffect(() => {
    void readBackUntil((entries) => entries.some(({ id }) => id === since)).then(() => {
      const { entries } = useTableStore.getState().story;
      const unread = asItStands(entries.slice(entries.findIndex(({ id }) => id === since) + 1));
      const summary = summaryOf(unread);
      if (unread[0] && summary.length) setMissed({ first: unread[0].id, summary });
      else close();
    });
  }, [since, close]);
  if (!missed) return null;
  function readOn() {
    useScreen.setState({ tab: 'Chronicle', bookmark: missed?.first });
    close();
  }
  return (
    <section
      className="card stack"
      style={{ flex: 'none', gap: 6, borderColor: 'var(--clay)' }}
      aria-label="While you were away"
    >
      <h2 className="rubric">While you were away</h2>
      <p className="story">{missed.summary.join(' ')}</p>
      <div className="row">
        <Button onClick={readOn}>Read from where you stopped</Button>
        <Button look="quiet" onClick={close}>
          Dismiss
        </Button>
      </div>
    </section>
  );
}
