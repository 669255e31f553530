import { openThreads } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { THREAD_NAMES } from '../../text/chronicle';
import { Fold } from '../../ui/fields';
import { Prose } from '../../widgets/story/Prose';

/** The open threads, for a GM who is making an island. */
export function LooseEnds() {
  const threads = openThreads(useRuleContext().table);
  if (threads.length === 0) return null;
  return (
    <Fold title={t('Open threads to weave in ({count})', { count: threads.length })} open={threads.length <= 5}>
      <ul aria-label={t('Threads to weave in')}>
        {threads.map(({ id, type, words, where }) => (
          <li key={id}>
            <span className="rubric">{THREAD_NAMES[type]}</span>{' '}
            <span className="story">
              <Prose text={words} />
            </span>{' '}
            <span className="muted small">
              (<bdi>{say(where)}</bdi>)
            </span>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
