import { openConflicts } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { Fold } from '../../ui/fields';
import { prefetched } from '../../ui/onDemand';

export const OpenConflictList = prefetched(t('The open conflicts'), () =>
  import('./OpenConflicts').then((code) => code.OpenConflicts),
);

/** Under a live conflict, the ones that wait. */
export function Queue() {
  const waiting = useTableStore(({ table }) => openConflicts(table).length);
  return (
    waiting > 0 && (
      <Fold title={t('{waiting} more to come', { waiting })}>
        <OpenConflictList />
      </Fold>
    )
  );
}
