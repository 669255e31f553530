import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id } from '../../lib/fields';
import { type Refusal, refuseIf } from '../../lib/refusal';
import { otherRole } from '../../model/dice/pool';
import { goal, role, type Stakes, stakes } from '../../model/records/conflict';
import { inPlay } from '../../state/characters.queries';
import {
  atStage,
  freeToAct,
  liveConflict,
  mayGoOn,
  nextInLine,
  notDoomed,
  playerOf,
} from '../../state/conflicts.queries';
import { during } from '../../state/phases.queries';
import { choiceOf, gmOnly, isGm, nameOfSeat, seated, speaksFor, THE_FATES } from '../../state/seats.queries';
import { checkFreshAttack } from './next-attack.effects';
import { AT_REST, turnedAbout } from './sides.queries';
import { bringOn, changePools, open } from './stage.effects';

const MAX_CONFLICTS = 30;

function checkStakes(combat: boolean, { harm, detention }: Stakes): Refusal | null {
  return refuseIf(combat && (!harm || detention), 'In a fight the stakes are always harm.');
}

export const declare = rule(
  'conflict.declare',
  { active: id, resisting: id, goal, stakes, onMomentum: z.boolean(), combat: z.boolean() },
  {
    check(scene, { active, resisting, stakes, onMomentum, combat }) {
      const { table } = scene;
      return (
        during(scene, 'island') ??
        freeToAct(table, active) ??
        choiceOf(scene, need(table, 'character', active).seat) ??
        inPlay(table.character.get(resisting)) ??
        refuseIf(active === resisting, 'A conflict needs two different characters.') ??
        notDoomed(table, active) ??
        notDoomed(table, resisting) ??
        checkStakes(combat, stakes) ??
        (combat ? checkFreshAttack(table, active, resisting) : null) ??
        refuseIf(onMomentum && !table.momentum.has(active), 'That character has no momentum.') ??
        refuseIf(
          table.conflict.size >= MAX_CONFLICTS,
          `${MAX_CONFLICTS} conflicts are open already. Settle some first.`,
        )
      );
    },
    decide(draft, declaration) {
      // Momentum is the right to act at once, so turning to something else gives it up.
      draft.remove({ kind: 'momentum', id: declaration.active });
      open(draft, { ...declaration, breaks: null });
    },
  },
);

export const waiveMomentum = rule(
  'conflict.waive-momentum',
  { character: id },
  {
    check: (scene, { character }) =>
      refuseIf(!scene.table.momentum.has(character), 'That character has no momentum.') ??
      choiceOf(scene, need(scene.table, 'character', character).seat),
    decide: (draft, { character }) => draft.remove({ kind: 'momentum', id: character }),
  },
);

/** The GM may pick any waiting conflict, even in place of one that is gathering dice. The first in the list needs no pick. */
export const takeUp = rule(
  'conflict.take-up',
  { conflict: id },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['waiting'], (conflict) => {
        const { table } = scene;
        const live = liveConflict(table);
        const ownTurn =
          !live && nextInLine(table) === conflict && speaksFor(scene, playerOf(table, conflict, 'active'));
        return (
          refuseIf(live && live.stage !== 'gathering', 'One roll is live at a time.') ??
          mayGoOn(table, conflict) ??
          (ownTurn ? null : gmOnly(scene, 'pick the next conflict'))
        );
      }),
    decide(draft, args) {
      const live = liveConflict(draft.table);
      if (live) draft.put({ ...live, stage: 'waiting' });
      bringOn(draft, need(draft.table, 'conflict', args.conflict));
    },
  },
);

export const amend = rule(
  'conflict.amend',
  { conflict: id, goal, stakes },
  {
    check: (scene, args) =>
      atStage(
        scene,
        args.conflict,
        ['gathering'],
        ({ active, combat }) =>
          refuseIf(
            !isGm(scene) && active.seat !== scene.actor,
            'Only the active side or the GM can change the stakes.',
          ) ?? checkStakes(combat, args.stakes),
      ),
    decide: (draft, { conflict, ...terms }) =>
      changePools(draft, { ...need(draft.table, 'conflict', conflict), ...terms }),
  },
);

/** The GM says who is active when both sides claim it. */
export const makeActive = rule(
  'conflict.make-active',
  { conflict: id, character: id },
  {
    check: (scene, args) =>
      gmOnly(scene, 'say who is active') ??
      atStage(
        scene,
        args.conflict,
        ['gathering'],
        ({ resisting }) =>
          refuseIf(resisting.character !== args.character, 'That character is not the resisting side.') ??
          freeToAct(scene.table, args.character),
      ),
    decide(draft, args) {
      const conflict = turnedAbout(draft.table, need(draft.table, 'conflict', args.conflict));
      const active = { ...conflict.active, ...AT_REST };
      const resisting = { ...conflict.resisting, ...AT_REST };
      changePools(draft, { ...conflict, active, resisting, onMomentum: false, riposte: false });
    },
  },
);

/** For this roll only: the character stays with their player, who may take their own side back from the Fates. */
export const giveSide = rule(
  'conflict.give-side',
  { conflict: id, role, seat: id },
  {
    check: (scene, args) =>
      seated(scene, args.seat) ??
      atStage(scene, args.conflict, ['gathering'], (conflict) => {
        const name = nameOfSeat(scene.table, args.seat);
        const { seat, character } = conflict[args.role];
        const takesBack =
          seat === THE_FATES &&
          [args.seat, need(scene.table, 'character', character).seat].every((own) => own === scene.actor);
        return (
          (takesBack ? null : gmOnly(scene, 'give a side to another seat')) ??
          refuseIf(conflict[args.role].seat === args.seat, `${name} already holds that side.`) ??
          refuseIf(conflict[otherRole(args.role)].seat === args.seat, `${name} holds the other side.`)
        );
      }),
    decide(draft, { conflict: id, role, seat }) {
      const conflict = need(draft.table, 'conflict', id);
      changePools(draft, { ...conflict, [role]: { ...conflict[role], ...AT_REST, seat } });
    },
  },
);
