import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import { id, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import { type Conflict, hash, otherRole, ROLES, type Role } from '../../model';
import {
  atStage,
  checkActsFor,
  isGm,
  liveConflict,
  logPassage,
  mayGoOn,
  nextInLine,
  playerOf,
  rolesOf,
  speaksFor,
} from '../../state';
import { checkFightingOn } from './next-attack.effects';
import { tellerOf } from './outcomes.effects';
import { poolOf, turnedAbout } from './sides.queries';
import { bringOn, poolsAreCurrent } from './stage.effects';

function forSide(ctx: RuleContext, conflict: Conflict, character: string): Refusal | null {
  const [role] = rolesOf(conflict, character);
  if (!role) return refuse('That character is not a side of this conflict.');
  return checkActsFor(ctx, conflict.stage === 'revealed' ? conflict[role].seat : playerOf(ctx.table, conflict, role));
}

function tellsTie(ctx: RuleContext, roll: string): boolean {
  const reveal = ctx.table.reveal.get('reveal');
  return reveal?.roll === roll && reveal.owes === 'narration' && speaksFor(ctx, tellerOf(reveal));
}

/**
 * One click: it tells the tie if that is the actor's to tell, keeps the modifiers, and counts as their readiness.
 * Like a new conflict, it waits if another is ahead of it in the list.
 */
export const startAgain = rule(
  'conflict.start-again',
  { conflict: id, roll: id, character: id, text: optionalProse, commitment: z.optional(hash) },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['revealed', 'open'], (conflict) => {
        const live = liveConflict(ctx.table);
        return (
          refuseIf(!conflict.tied, 'Only a tied conflict can be started again.') ??
          refuseIf(conflict.roll !== args.roll, 'That conflict has been rolled again since.') ??
          forSide(ctx, conflict, args.character) ??
          refuseIf(live && live !== conflict, 'One roll is live at a time.') ??
          mayGoOn(ctx.table, conflict, args.character) ??
          checkFightingOn(ctx.table, conflict, args.character) ??
          refuseIf(args.text && !tellsTie(ctx, args.roll), 'This tie is not yours to tell.')
        );
      }),
    decide(tx, args) {
      if (tellsTie(tx, args.roll)) {
        logPassage(tx, 'outcome', args.text);
        tx.patch('reveal', 'reveal', { owes: null });
      }
      const tie = need(tx.table, 'conflict', args.conflict);
      const starter: Role = tie.active.character === args.character ? 'active' : 'resisting';
      const turned = { ...(starter === 'active' ? tie : turnedAbout(tx.table, tie)), onMomentum: false };
      tx.put({ ...turned, stage: 'waiting' });
      if (nextInLine(tx.table)?.id !== tie.id && !tie.breaks) return;

      const samePools =
        poolsAreCurrent(tx, turned) &&
        poolOf(turned.active, 'active') === poolOf(turned.active, starter) &&
        poolOf(turned.resisting, 'resisting') === poolOf(turned.resisting, otherRole(starter));
      bringOn(tx, turned);

      const { active, resisting } = need(tx.table, 'conflict', tie.id);
      const ready = active.seat === tx.actor && resisting.seat !== tx.actor;
      tx.patch('conflict', tie.id, {
        gmReady: (ready && isGm(tx)) || (samePools && tie.gmReady),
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
    needsStage: true,
    check: (ctx, args) => atStage(ctx, args.conflict, ['open'], (conflict) => forSide(ctx, conflict, args.character)),
    decide(tx, { conflict: id, character, agrees }) {
      const conflict = need(tx.table, 'conflict', id);
      const side = (role: Role) =>
        conflict[role].character === character ? { ...conflict[role], agrees } : conflict[role];
      const next = { ...conflict, active: side('active'), resisting: side('resisting') };
      if (ROLES.every((role) => next[role].agrees)) {
        tx.remove(conflict);
        tx.notice(
          'conflict',
          `${conflict.combat ? 'The two part by agreement' : 'Both sides let it drop'}: “${conflict.goal}”.`,
        );
      } else tx.put(next);
    },
  },
);
