import { crowdTakesPart, setCrowd } from '@wine-dark-sea/rules/features';
import { useTableStore } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';

export function CrowdSwitch() {
  const on = useTableStore(({ table }) => crowdTakesPart(table));
  return (
    <div className="inset stack">
      <div className="spread">
        <p>{on ? 'Spectators can react and vote.' : 'Spectators only watch.'}</p>
        <CommandButton rule={setCrowd} args={{ on: !on }}>
          {on ? 'Have them only watch' : 'Let them take part'}
        </CommandButton>
      </div>
      <p className="muted small">
        Taking part, they can react, and vote on the twists that players suggest. They can write nothing, and their vote
        binds nobody.
      </p>
    </div>
  );
}
