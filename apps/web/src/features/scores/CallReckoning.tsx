import { counted, isLastIsland, islandOf } from '@wine-dark-sea/rules/core';
import { callReckoning, isRipe } from '@wine-dark-sea/rules/features';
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
  const then = isLastIsland(table) ? 'and then the voyage ends' : 'and the GM’s role passes on';
  const confirm = {
    question: `Leave ${island.name}?`,
    warning: `The reckoning ends the island. The players steer his fate, ${then}.${open ? ` ${counted(open, 'open conflict')} will lapse.` : ''}`,
    yes: 'Begin the reckoning',
  };
  return (
    <CommandButton
      rule={callReckoning}
      args={{ island: island.id }}
      look={look}
      confirm={isRipe(ctx) && !open ? null : confirm}
    >
      Call the reckoning
    </CommandButton>
  );
}
