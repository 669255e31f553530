import { openThreads } from '@wine-dark-sea/rules/features';
import { useEffect } from 'react';
import { inQuotes, t } from '../../platform/language';
import { session, useRuleContext, useTableStore, writeDraft } from '../../session';
import { Button } from '../../ui/Button';
import { previouslyOf } from './summary';

/** The story up to the entry `until`, for someone who is back after a long break. What came after is theirs to read. */
export default function Previously({ until }: { until: string }) {
  // Read afresh, so that words which are withdrawn meanwhile go from here too.
  const entries = useTableStore((state) => state.story.entries);
  const threads = openThreads(useRuleContext().table).map(({ words }) => inQuotes(words));

  useEffect(() => {
    void session().readBackUntil((entries) =>
      entries.slice(0, entries.findIndex(({ id }) => id === until) + 1).some(({ kind }) => kind === 'landfall'),
    );
  }, [until]);
  const sentences = previouslyOf(entries, until);
  if (sentences.length === 0) return null;

  return (
    <section
      className="card stack"
      style={{ flex: 'none', gap: 2, borderColor: 'var(--clay)' }}
      aria-label={t('Previously')}
    >
      <div className="spread">
        <h2 className="rubric">{t('Previously')}</h2>
        <Button look="quiet" onClick={() => writeDraft('recap', null)}>
          {t('Dismiss')}
        </Button>
      </div>
      <p className="story">
        {sentences.join(' ')} {threads.length > 0 && t('Still open: {threads}.', { threads: threads.slice(-3) })}
      </p>
    </section>
  );
}
