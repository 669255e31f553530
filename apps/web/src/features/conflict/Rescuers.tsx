import { castOf, need } from '@wine-dark-sea/rules/core';
import { allowRescue, precheck } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';

export function Rescuers({ conflict }: { conflict: string }) {
  const ctx = useRuleContext();
  const allies = castOf(ctx.table).filter(({ id }) => !precheck(ctx, allowRescue, { conflict, ally: id }));
  if (allies.length === 0) return null;
  // The captive's own kind come first. The story may still send one of the others.
  const isFigure = (character: string) => need(ctx.table, 'character', character).type === 'figure';
  const captive = need(ctx.table, 'conflict', conflict).resisting.character;
  const kin = allies.filter(({ id }) => isFigure(id) === isFigure(captive));
  const buttons = [...kin, ...allies.filter((ally) => !kin.includes(ally))].map(({ id, name }) => (
    <CommandButton
      key={id}
      rule={allowRescue}
      args={{ conflict, ally: id }}
      look="chip"
      aria-label={t('Let {name} try a rescue', { name })}
    >
      {name}
    </CommandButton>
  ));
  return (
    <Fold title={t('Allow one ally a conflict to break the hold')} open={kin.length > 0}>
      <div className="row">{buttons}</div>
    </Fold>
  );
}
