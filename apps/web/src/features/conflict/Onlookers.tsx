import { all, isGm, listed, liveConflict, ROLES } from '@wine-dark-sea/rules/core';
import { longestWaiting } from '@wine-dark-sea/rules/features';
import { useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { prefetched } from '../../ui/onDemand';

const Onlooking = prefetched('What onlookers can do', () => import('./Onlooking'));

export function SuggestTwist() {
  const { table, actor } = useRuleContext();
  const live = liveConflict(table);
  if (!useIsPlayer() || !live || ROLES.some((role) => live[role].seat === actor)) return null;
  return <Onlooking conflict={live} />;
}

/** What the onlookers have suggested, for whoever tells the twist to take up. */
export function SuggestedTwists({ conflict, onPick }: { conflict: string; onPick(words: string): void }) {
  const suggestions = all(useRuleContext().table, 'suggestion').filter(
    (suggestion) => suggestion.conflict === conflict,
  );
  if (suggestions.length === 0) return null;
  return (
    <div className="row" style={{ maxHeight: 96, overflowY: 'auto' }}>
      {suggestions.map(({ id, by, words }) => (
        <Button key={id} look="chip" onClick={() => onPick(words)}>
          <span>
            <bdi className="muted">{by} suggests:</bdi> <bdi>{words}</bdi>
          </span>
        </Button>
      ))}
    </div>
  );
}

/** Tells the GM whom to turn to next. */
export function LongestWaiting() {
  const ctx = useRuleContext();
  const waiting = longestWaiting(ctx.table);
  if (!isGm(ctx) || waiting.length < 2 || ctx.table.limelight.size === 0) return null;
  const never = waiting.filter(({ never }) => never).map(({ seat }) => seat.name);
  return (
    <p className="muted small centred">
      Longest without a conflict:{' '}
      <strong>{never.length ? `${listed(never)} (none yet)` : waiting[0]?.seat.name}</strong>
    </p>
  );
}
