import { canCheatDeath } from '@wine-dark-sea/rules/combat/blows';
import { faceDeath } from '@wine-dark-sea/rules/combat/fighting';
import type { Conflict } from '@wine-dark-sea/rules/conflict/records';
import { nameOfSeat, speaksFor } from '@wine-dark-sea/rules/seats/seats';
import type { Scene } from '@wine-dark-sea/rules/table/scene';
import { need, type Table } from '@wine-dark-sea/rules/table/table';
import { Lately } from '../chronicle/Lately';
import { fateOf } from '../fate/words';
import { RuleLink } from '../reference/Reference';
import { Act } from '../table/Act';
import { type Cue, Step, theirs, yours } from '../table/Step';
import { useScene } from '../table/store';

export function deathblowCue(scene: Scene, { resisting }: Conflict): Cue {
  const { name } = need(scene.table, 'character', resisting.character);
  if (speaksFor(scene, resisting.seat)) return yours(`pay one Mortality for ${name} to cheat death, or let it come.`);
  return theirs(`Waiting for ${nameOfSeat(scene.table, resisting.seat)} to say whether ${name} cheats death.`);
}

/** What a killing blow means for a defender who does not simply die of it. */
export function reprieveOf(table: Table, { deathblow, resisting }: Conflict): string | null {
  const { name, status } = need(table, 'character', resisting.character);
  if (deathblow === 'falling') return `${name} is slain, unless a god is paid to snatch them away, wounded.`;
  if (deathblow === 'cheated') return `A god has snatched ${name} away, wounded. The fight is lost all the same.`;
  return deathblow && status === 'divine' ? `A god cannot be slain: ${name} is driven from the field.` : null;
}

export function FaceDeath({ fight }: { fight: Conflict }) {
  const scene = useScene();
  const victim = need(scene.table, 'character', fight.resisting.character);
  if (victim.type === 'figure' || !speaksFor(scene, fight.resisting.seat)) return null;
  return (
    <>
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
      <p className="muted centred">{reprieveOf(scene.table, fight)}</p>
      <Lately />
      <div className="row centred">
        <RuleLink topic="Cheating death">How death is cheated</RuleLink>
      </div>
    </Step>
  );
}
