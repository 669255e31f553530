import { isLastIsland, islandOf } from '@wine-dark-sea/rules/core';
import { callReckoning, isRipe } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** It asks first, unless the island is ripe and nothing would lapse. */
export function CallReckoning({ look }: { look: Look }) {
  const ctx = useRuleContext();
  const { table } = ctx;
  const island = islandOf(table);
  if (!island) return null;
  const open = table.conflict.size;
  const then = isLastIsland(table) ? t('and then the voyage ends') : t('and the GM’s role passes on');
  const confirm = {
    question: t('Leave {island}?', { island: island.name }),
    warning: open
      ? t(
          'The reckoning ends the island. The players steer his fate, {then}. {open, plural, one {# open conflict} other {# open conflicts}} will lapse.',
          { then, open },
        )
      : t('The reckoning ends the island. The players steer his fate, {then}.', { then }),
    yes: t('Begin the reckoning'),
  };
  return (
    <CommandButton
      rule={callReckoning}
      args={{ island: island.id }}
      look={look}
      confirm={isRipe(ctx) && !open ? null : confirm}
    >
      {t('Call the reckoning')}
    </CommandButton>
  );
}
