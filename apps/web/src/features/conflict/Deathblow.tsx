import { need } from '@wine-dark-sea/rules/engine/table';
import { canCheatDeath } from '@wine-dark-sea/rules/features/conflict/blows.effects';
import { faceDeath } from '@wine-dark-sea/rules/features/conflict/combat.commands';
import type { Conflict } from '@wine-dark-sea/rules/model/records/conflict';
import { speaksFor } from '@wine-dark-sea/rules/state/seats.queries';
import { useScene } from '../../session/store';
import { fateOf } from '../../text/scores';
import { Act } from '../../widgets/commands/CommandButton';
import { DantesPrice } from '../../widgets/options/DantesPrice';
import { RuleLink } from '../../widgets/reference/Reference';
import { Step } from '../../widgets/stage/Step';
import { Lately } from '../chronicle/RecentEntries';
import { deathblowCue, reprieveOf } from './reprieve';

export function FaceDeath({ fight }: { fight: Conflict }) {
  const scene = useScene();
  const victim = need(scene.table, 'character', fight.resisting.character);
  if (victim.type === 'figure' || !speaksFor(scene, fight.resisting.seat)) return null;
  return (
    <>
      <DantesPrice character={victim.id} mortality={1} />
      <Act rule={faceDeath} args={{ conflict: fight.id, cheats: true }} look={canCheatDeath(victim) ? 'gold' : 'plain'}>
        Cheat death
      </Act>
      <Act
        rule={faceDeath}
        args={{ conflict: fight.id, cheats: false }}
        look="danger"
        confirm={{ question: 'Let death come?', warning: `${fateOf(victim, 'mortality')}.`, yes: 'Let it come' }}
      >
        Accept death
      </Act>
    </>
  );
}

/** The victor has shown no mercy, and the loser may yet escape. */
export function Slaying({ fight }: { fight: Conflict }) {
  const scene = useScene();
  const { name } = need(scene.table, 'character', fight.active.character);
  return (
    <Step
      above="No mercy"
      title={`${name} strikes to kill`}
      cue={deathblowCue(scene, fight)}
      footer={<FaceDeath fight={fight} />}
    >
      <p className="muted centred">{reprieveOf(scene.table, fight)?.meaning}</p>
      <Lately />
      <div className="row centred">
        <RuleLink topic="Cheating death">How death is cheated</RuleLink>
      </div>
    </Step>
  );
}
