import type { ReactNode } from 'react';
import { Prose } from '../../widgets/story/Prose';

/** One thing for the GM to say or do next. */
export function Card({ lead, words, children }: { lead: string; words: string; children: ReactNode }) {
  return (
    <div>
      <p className="muted small">{lead}</p>
      {words && (
        <p className="epithet">
          <Prose text={words} />
        </p>
      )}
      {children}
    </div>
  );
}
