import type { Stakes } from '@wine-dark-sea/rules/core';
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
      <legend className="muted small">Losing could leave {whom}</legend>
      <Tick checked={stakes.harm} onChange={(harm) => onChange({ ...stakes, harm })}>
        harmed
      </Tick>{' '}
      <Tick checked={stakes.detention} onChange={(detention) => onChange({ ...stakes, detention })}>
        detained
      </Tick>
    </fieldset>
  );
}
