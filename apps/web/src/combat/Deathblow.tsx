import { canCheatDeath } from '@wine-dark-sea/rules/combat/blows';
import { faceDeath } from '@wine-dark-sea/rules/combat/fighting';
import type { Conflict } from '@wine-dark-sea/rules/conflict/records';
import { nameOfSeat, speaksFor } from '@wine-dark-sea/rules/seats/seats';
import type { Scene } from '@wine-dark-sea/rules/table/scene';
import { need, type Table } from '@wine-dark-sea/rules/table/table';
import { Lately } from '../chronicle/Lately';
import { fateOf } from '../fate/words';
import { DantesPrice } from '../options/DantesPrice';
import { RuleLink } from '../reference/Reference';
import { Act } from '../table/Act';
import { type Cue, Step, theirs, yours } from '../table/Step';
import { useScene } from '../table/store';

export function deathblowCue(scene: Scene, { resisting }: Conflict): Cue {
  const { name } = need(scene.table, 'character', resisting.character);
  if (speaksFor(scene, resisting.seat)) return yours(`pay one Mortality for ${name} to cheat death, or let it come.`);
  return theirs(`Waiting for ${nameOfSeat(scene.table, resisting.seat)} to say whether ${name} cheats death.`);
}

/** How a killing blow reads for a defender who does not simply die of it. */
export function reprieveOf(
  table: Table,
  { deathblow, resisting }: Conflict,
): { headline?: string; meaning: string } | null {
  const { name, status } = need(table, 'character', resisting.character);
  if (deathblow === 'falling')
    return { meaning: `${name} is slain, unless a god is paid for an escape, with a wound.` };
  if (deathblow === 'cheated') {
    return {
      headline: 'Death is cheated',
      meaning: `A god has snatched ${name} away, wounded. The fight is lost all the same.`,
    };
  }
  return deathblow && status === 'divine'
    ? { headline: 'Driven from the field', meaning: `${name} is a god, and cannot be slain.` }
    : null;
}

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
