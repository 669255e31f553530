import { ableMariners, counted, need, ODYSSEUS } from '@wine-dark-sea/rules/core';
import { useRuleContext } from '../../session';

/** Warns, before the choice is made, that Mortality which Odysseus loses will cost mariners too. */
export function DantesPrice({ character, mortality }: { character: string; mortality: number }) {
  const { table } = useRuleContext();
  const price = Math.min(mortality, ableMariners(table).length);
  if (character !== ODYSSEUS || price <= 0 || !need(table, 'voyage').options.includes('dantes-crew')) return null;
  return (
    <p className="warning small">
      Dante’s crew: if he loses {mortality} Mortality, {counted(price, 'mariner')} must die or desert.
    </p>
  );
}
