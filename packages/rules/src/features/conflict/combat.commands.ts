import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id, optionalProse } from '../../lib/fields';
import { type Refusal, refuseIf } from '../../lib/refusal';
import type { Role } from '../../model/dice/pool';
import { atStage, playerOf } from '../../state/conflicts.queries';
import { record } from '../../state/passages.effects';
import { choiceOf } from '../../state/seats.queries';
import { canCheatDeath, cheatDeath } from './blows.effects';
import { offerNextAttack } from './next-attack.effects';
import { abandon, winFully } from './outcomes.effects';

export const faceDeath = rule(
  'combat.face-death',
  { conflict: id, cheats: z.boolean() },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['revealed', 'slaying'], ({ deathblow, resisting }) => {
        const victim = need(scene.table, 'character', resisting.character);
        return (
          refuseIf(deathblow !== 'falling', 'No deadly blow is falling.') ??
          choiceOf(scene, resisting.seat) ??
          refuseIf(args.cheats && !canCheatDeath(victim), 'Cheating death takes a Mortality of 2 or more.')
        );
      }),
    decide(draft, { conflict, cheats }) {
      draft.patch('conflict', conflict, { deathblow: cheats ? 'cheated' : 'landed' });
      const fight = need(draft.table, 'conflict', conflict);
      if (cheats) {
        const victim = need(draft.table, 'character', fight.resisting.character);
        cheatDeath(draft, victim, `wounded by ${need(draft.table, 'character', fight.active.character).name}`);
      }
      if (cheats && fight.stage === 'revealed') draft.patch('reveal', 'reveal', { escape: 'cheated' });
      // A blow from the dice is still to be told. One at the victor's mercy has been.
      if (fight.stage === 'slaying') winFully(draft, fight);
    },
  },
);

function atMercy(scene: Scene, conflict: string, chooser: Role, deed: string): Refusal | null {
  return atStage(
    scene,
    conflict,
    ['held'],
    (fight) =>
      refuseIf(!fight.combat, `Only the loser of a fight can ${deed}.`) ??
      choiceOf(scene, playerOf(scene.table, fight, chooser)),
  );
}

/** With `pleads` false the loser keeps silent. Either way, the victor may then strike. */
export const plead = rule(
  'combat.plead',
  { conflict: id, pleads: z.boolean(), text: optionalProse },
  {
    check: (scene, args) =>
      atMercy(scene, args.conflict, 'resisting', 'plead') ??
      refuseIf(need(scene.table, 'conflict', args.conflict).pleaded, 'The time for pleading has passed.') ??
      refuseIf(!args.pleads && args.text, 'Whoever keeps silent says nothing. Clear the plea first.'),
    decide(draft, { conflict, pleads, text }) {
      draft.patch('conflict', conflict, { pleaded: true });
      const { name } = need(draft.table, 'character', need(draft.table, 'conflict', conflict).resisting.character);
      draft.notice('conflict', pleads ? `${name} pleads for mercy.` : `${name} does not plead.`);
      record(draft, 'plea', text);
    },
  },
);

/** The victor's other two choices are a hold's own: to let go is to spare, and to finish is to slay. */
export const ransom = rule(
  'combat.ransom',
  { conflict: id, text: optionalProse },
  {
    check: (scene, args) => atMercy(scene, args.conflict, 'active', 'be ransomed'),
    decide(draft, { conflict, text }) {
      const fight = need(draft.table, 'conflict', conflict);
      const name = (character: string) => need(draft.table, 'character', character).name;
      abandon(draft, fight);
      offerNextAttack(draft, fight);
      draft.notice(
        'conflict',
        `${name(fight.active.character)} takes a ransom for ${name(fight.resisting.character)}’s life.`,
      );
      record(draft, 'outcome', text);
    },
  },
);
