import { need } from '@wine-dark-sea/rules/core';
import type { ComponentType } from 'react';
import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { prefetched } from '../../ui/onDemand';

function useAnyOption(): boolean {
  return useTableStore(({ table }) => need(table, 'voyage').options.length > 0 || table.shelved.size > 0);
}

/** Draws nothing, and waits for nothing, at a table that plays with no options. */
function offered<Props extends object>(what: string, load: () => Promise<ComponentType<Props>>) {
  const Drawn = prefetched(what, load);
  // biome-ignore lint/correctness/noComponentHookFactories: it is made once, as its module loads
  return function Offered(props: Props) {
    return useAnyOption() && <Drawn {...props} />;
  };
}

export const Counters = offered(t('Countering'), () => import('./PoolOptions').then((code) => code.Counters));
export const Sacrifice = offered(t('Sacrifice'), () => import('./PoolOptions').then((code) => code.Sacrifice));
export const Wager = offered(t('Epithets at stake'), () => import('./PoolOptions').then((code) => code.Wager));
export const Objects = offered(t('Bestowing'), () => import('./Objects').then((code) => code.Objects));
