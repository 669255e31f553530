import { ballotOf, crowdTakesPart, type Suggestion } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import css from './crowd.module.css';
import { useVotes } from './tally';

/** A suggestion, with its votes if the spectators have any say. The favourite's are starred. */
export function Twist({ suggestion }: { suggestion: Suggestion }) {
  const { table } = useRuleContext();
  const votesFor = useVotes();
  const votes = votesFor(suggestion);
  const leads = votes > 0 && ballotOf(table).every((other) => other.id === suggestion.id || votesFor(other) < votes);
  return (
    <span className={css.twist}>
      <span>
        <bdi className="muted">{t('{by} suggests:', { by: suggestion.by })}</bdi> <bdi>{suggestion.words}</bdi>
      </span>{' '}
      {crowdTakesPart(table) && (
        <span className={css.votes} data-leads={leads}>
          {leads && (
            <span role="img" aria-label={t('The crowd’s favourite')} title={t('The crowd’s favourite')}>
              ★{' '}
            </span>
          )}
          {t('{votes, plural, one {# vote} other {# votes}}', { votes })}
        </span>
      )}
    </span>
  );
}
