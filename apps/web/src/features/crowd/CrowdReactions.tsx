import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { ReactionSign } from '../chronicle/ReactionSign';
import css from './crowd.module.css';

/**
 * How many spectators have just reacted in each way, in a line that takes its size from the text around it. It is
 * nothing while they are still, and says nothing to a screen reader, which it would interrupt every second.
 */
export function CrowdReactions() {
  const reactions = useTableStore(({ crowd, link, table }) =>
    link === 'live' && table.pause.size === 0 ? crowd?.reactions : undefined,
  );
  if (!reactions?.length) return null;
  return (
    <span className={css.reactions} aria-hidden="true" data-crowd>
      {t('The crowd')}
      {reactions.map(({ reaction, count }) => (
        <span key={reaction} data-reaction={reaction}>
          <ReactionSign reaction={reaction} />
          {count}
        </span>
      ))}
    </span>
  );
}
