import { setbackId } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';

export function Setback({ active, resisting }: { active: string; resisting: string }) {
  const { table } = useRuleContext();
  const setback = table.setback.get(setbackId(active, resisting));
  if (!setback) return null;
  return (
    <p className="muted small">
      {t('“{goal}” failed earlier. If this is the same goal, something must have changed first.', {
        goal: setback.goal,
      })}
    </p>
  );
}
