import { need } from '@wine-dark-sea/rules/core';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { useTableStore } from '../../session/store';
import { onDemand, Unfetched } from '../../ui/onDemand';
import { rulebook } from '../../widgets/options/known';

function useAnyOption(): boolean {
  return useTableStore(({ table }) => need(table, 'voyage').options.length > 0 || table.shelved.size > 0);
}

/** Holds back what is inside it until the rules of this table's options have arrived. */
export function WithOptions({ children }: { children: ReactNode }) {
  const needed = useAnyOption();
  const state = rulebook.useDelivery(({ code, failed }) => (!needed || code ? 'ready' : failed ? 'failed' : 'coming'));
  useEffect(() => {
    if (needed) void rulebook.fetch();
  }, [needed]);
  if (state === 'ready') return children;
  return state === 'failed' && <Unfetched what="This table’s options" />;
}

/** Draws nothing, and waits for nothing, at a table that plays with no options. */
function offered<Props extends object>(what: string, load: () => Promise<ComponentType<Props>>) {
  const Drawn = onDemand(what, load, { early: true });
  // biome-ignore lint/correctness/noComponentHookFactories: it is made once, as its module loads
  return function Offered(props: Props) {
    return useAnyOption() && <Drawn {...props} />;
  };
}

export const Counters = offered('Countering', () => import('./PoolOptions').then(({ Counters }) => Counters));
export const Sacrifice = offered('Sacrifice', () => import('./PoolOptions').then(({ Sacrifice }) => Sacrifice));
export const Wager = offered('Epithets at stake', () => import('./PoolOptions').then(({ Wager }) => Wager));
export const Objects = offered('Bestowing', () => import('./Objects').then(({ Objects }) => Objects));
