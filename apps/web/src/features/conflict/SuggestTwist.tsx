import { liveConflict } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { prefetched } from '../../ui/onDemand';

const Onlooking = prefetched(t('What onlookers can do'), () => import('./Onlooking'), { failing: () => null });

export const Suggestions = prefetched(t('The suggestions'), () =>
  import('./Onlooking').then((code) => code.Suggestions),
);

export function SuggestTwist() {
  const live = liveConflict(useRuleContext().table);
  return live && <Onlooking conflict={live} />;
}
