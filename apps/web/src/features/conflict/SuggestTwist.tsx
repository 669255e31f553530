import { liveConflict } from '@wine-dark-sea/rules/core';
import { checkRule, suggestTwist } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { prefetched } from '../../ui/onDemand';

const Onlooking = prefetched('What onlookers can do', () => import('./Onlooking'));

export function SuggestTwist() {
  const ctx = useRuleContext();
  const live = liveConflict(ctx.table);
  return live && !checkRule(ctx, suggestTwist, { conflict: live.id, words: '' }) && <Onlooking conflict={live} />;
}
