import { ableMariners, need, ODYSSEUS } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';

/** Warns, before the choice is made, that Mortality which Odysseus loses will cost mariners too. */
export function DantesPrice({ character, mortality }: { character: string; mortality: number }) {
  const { table } = useRuleContext();
  const price = Math.min(mortality, ableMariners(table).length);
  if (character !== ODYSSEUS || price <= 0 || !need(table, 'voyage').options.includes('dantes-crew')) return null;
  return (
    <p className="warning small">
      {t(
        'Dante’s crew: if he loses {mortality} Mortality, {price, plural, one {# mariner} other {# mariners}} must die or desert.',
        { mortality, price },
      )}
    </p>
  );
}
