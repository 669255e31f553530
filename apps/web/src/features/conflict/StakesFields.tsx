import type { Stakes } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { Tick } from '../../ui/fields';

export function StakesFields({
  stakes,
  whom,
  onChange,
}: {
  stakes: Stakes;
  whom: string;
  onChange(stakes: Stakes): void;
}) {
  return (
    <fieldset>
      <legend className="muted small">{t('Losing could leave {name}', { name: whom })}</legend>
      <Tick checked={stakes.harm} onChange={(harm) => onChange({ ...stakes, harm })}>
        {t('harmed')}
      </Tick>{' '}
      <Tick checked={stakes.detention} onChange={(detention) => onChange({ ...stakes, detention })}>
        {t('detained')}
      </Tick>
    </fieldset>
  );
}
