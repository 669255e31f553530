import { crowdTakesPart, setCrowd } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useTableStore } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';

export function CrowdSwitch() {
  const on = useTableStore(({ table }) => crowdTakesPart(table));
  return (
    <div className="inset stack">
      <div className="spread">
        <p>{on ? t('Spectators can react and vote.') : t('Spectators only watch.')}</p>
        <CommandButton rule={setCrowd} args={{ on: !on }}>
          {on ? t('Have them only watch') : t('Let them take part')}
        </CommandButton>
      </div>
      <p className="muted small">
        {t(
          'Taking part, they can react, and vote on the twists that players suggest. They can write nothing, and their vote binds nobody.',
        )}
      </p>
    </div>
  );
}
