import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id, optionalProse } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { otherRole, ROLES, type Role } from '../../model/dice/pool';
import type { Conflict } from '../../model/records/conflict';
import { hash } from '../../model/records/proof';
import { atStage, liveConflict, mayGoOn, nextInLine, playerOf, rolesOf } from '../../state/conflicts.queries';
import { record } from '../../state/passages.effects';
import { choiceOf, isGm, speaksFor } from '../../state/seats.queries';
import { checkFightingOn } from './next-attack.effects';
import { tellerOf } from './outcomes.effects';
import { poolOf, turnedAbout } from './sides.queries';
import { bringOn, poolsAreTrue } from './stage.effects';

function forSide(scene: Scene, conflict: Conflict, character: string): Refusal | null {
  const [role] = rolesOf(conflict, character);
  if (!role) return refuse('That character is not a side of this conflict.');
  return choiceOf(scene, conflict.stage === 'revealed' ? conflict[role].seat : playerOf(scene.table, conflict, role));
}

function tellsTie(scene: Scene, roll: string): boolean {
  const reveal = scene.table.reveal.get('reveal');
  return reveal?.roll === roll && reveal.owes === 'narration' && speaksFor(scene, tellerOf(reveal));
}

/**
 * One click: it tells the tie if that is the actor's to tell, keeps the modifiers, and counts as their readiness.
 * Like a new conflict, it waits if another is ahead of it in the list.
 */
export const startAgain = rule(
  'conflict.start-again',
  { conflict: id, roll: id, character: id, text: optionalProse, commitment: z.optional(hash) },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['revealed', 'open'], (conflict) => {
        const live = liveConflict(scene.table);
        return (
          refuseIf(!conflict.tied, 'Only a tied conflict can be started again.') ??
          refuseIf(conflict.roll !== args.roll, 'That conflict has been rolled again since.') ??
          forSide(scene, conflict, args.character) ??
          refuseIf(live && live !== conflict, 'One roll is live at a time.') ??
          mayGoOn(scene.table, conflict, args.character) ??
          checkFightingOn(scene.table, conflict, args.character) ??
          refuseIf(args.text && !tellsTie(scene, args.roll), 'This tie is not yours to tell.')
        );
      }),
    decide(draft, args) {
      if (tellsTie(draft, args.roll)) {
        record(draft, 'outcome', args.text);
        draft.patch('reveal', 'reveal', { owes: null });
      }
      const tie = need(draft.table, 'conflict', args.conflict);
      const starter: Role = tie.active.character === args.character ? 'active' : 'resisting';
      const turned = { ...(starter === 'active' ? tie : turnedAbout(draft.table, tie)), onMomentum: false };
      draft.put({ ...turned, stage: 'waiting' });
      if (nextInLine(draft.table)?.id !== tie.id && !tie.breaks) return;

      const samePools =
        poolsAreTrue(draft, turned) &&
        poolOf(turned.active, 'active') === poolOf(turned.active, starter) &&
        poolOf(turned.resisting, 'resisting') === poolOf(turned.resisting, otherRole(starter));
      bringOn(draft, turned);

      const { active, resisting } = need(draft.table, 'conflict', tie.id);
      const ready = active.seat === draft.actor && resisting.seat !== draft.actor;
      draft.patch('conflict', tie.id, {
        gmReady: (ready && isGm(draft)) || (samePools && tie.gmReady),
        active: { ...active, ready, commitment: (ready && args.commitment) || null },
      });
    },
  },
);

/** An open conflict is dropped once both sides agree. */
export const drop = rule(
  'conflict.drop',
  { conflict: id, character: id, agrees: z.boolean() },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['open'], (conflict) => forSide(scene, conflict, args.character)),
    decide(draft, { conflict: id, character, agrees }) {
      const conflict = need(draft.table, 'conflict', id);
      const side = (role: Role) =>
        conflict[role].character === character ? { ...conflict[role], agrees } : conflict[role];
      const next = { ...conflict, active: side('active'), resisting: side('resisting') };
      if (ROLES.every((role) => next[role].agrees)) {
        draft.remove(conflict);
        draft.notice(
          'conflict',
          `${conflict.combat ? 'The two part by agreement' : 'Both sides let it drop'}: “${conflict.goal}”.`,
        );
      } else draft.put(next);
    },
  },
);
