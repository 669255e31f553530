import { canCheatDeath } from '@wine-dark-sea/rules/combat/blows';
import { faceDeath } from '@wine-dark-sea/rules/combat/fighting';
import type { Conflict } from '@wine-dark-sea/rules/conflict/records';
import { speaksFor } from '@wine-dark-sea/rules/seats/seats';
import { need } from '@wine-dark-sea/rules/table/table';
import { Lately } from '../chronicle/Lately';
import { fateOf } from '../fate/words';
import { DantesPrice } from '../options/DantesPrice';
import { RuleLink } from '../reference/Reference';
import { Act } from '../table/Act';
import { Step } from '../table/Step';
import { useScene } from '../table/store';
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
