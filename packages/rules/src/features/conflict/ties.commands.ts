import * as z from 'zod/mini';
import type { Table } from '../../engine';
import { need, type RuleContext, rule } from '../../engine';
import { id, msg, optionalProse, type Refusal, refuse, refuseIf } from '../../lib';
import type { Side } from '../../model';
import { type Conflict, eachRole, hash, otherRole, ROLES, type Role } from '../../model';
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
  THE_FATES,
} from '../../state';
import { readyAtOnce } from './deal.effects';
import { checkFightingOn } from './next-attack.effects';
import { tellerOf } from './outcomes.effects';
import { sceneChangeOf } from './scene-changes';
import { poolOf, turnedAbout } from './sides.queries';
import { bringOn, poolsAreCurrent } from './stage.effects';

function forSide(ctx: RuleContext, conflict: Conflict, character: string): Refusal | null {
  const [role] = rolesOf(conflict, character);
  if (!role) return refuse(msg('character-not-side', 'That character is not a side of this conflict.'));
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
          refuseIf(!conflict.tied, msg('only-tied-conflict', 'Only a tied conflict can be started again.')) ??
          refuseIf(
            conflict.roll !== args.roll,
            msg('conflict-been-rolled', 'That conflict has been rolled again since.'),
          ) ??
          forSide(ctx, conflict, args.character) ??
          refuseIf(live && live !== conflict, msg('one-roll-live', 'One roll is live at a time.')) ??
          mayGoOn(ctx.table, conflict, args.character) ??
          checkFightingOn(ctx.table, conflict, args.character) ??
          refuseIf(args.text && !tellsTie(ctx, args.roll), msg('tie-not-yours', 'This tie is not yours to tell.'))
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

/** The tie as it will be rolled again: as it was, except that in a fight the defender strikes first. */
function resumed(table: Table, tie: Conflict): Conflict {
  return { ...(tie.combat ? turnedAbout(table, tie) : tie), onMomentum: false };
}

/**
 * One press from each side rolls a tie again, in either order. The teller's press also changes the scene, with their
 * `text` or with the game's. Without `ready` the dice are gathered afresh, and wait for another word.
 */
export const pressOn = rule(
  'conflict.press-on',
  { conflict: id, roll: id, text: optionalProse, ready: z.boolean(), commitment: z.optional(hash) },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['revealed', 'gathering'], (tie) => {
        const tells = tie.stage === 'revealed' && tellsTie(ctx, args.roll);
        const holds = ROLES.some((role) => tie[role].seat === ctx.actor);
        return (
          refuseIf(!tie.tied, msg('only-tied-conflict-pressed', 'Only a tied conflict can be pressed on.')) ??
          refuseIf(tie.roll !== args.roll, msg('conflict-been-rolled', 'That conflict has been rolled again since.')) ??
          refuseIf(!tells && !holds, msg('two-sides-say', 'That is for the two sides to say.')) ??
          refuseIf(!tells && args.text, msg('tie-not-yours', 'This tie is not yours to tell.')) ??
          (tie.stage === 'revealed'
            ? mayGoOn(ctx.table, resumed(ctx.table, tie))
            : refuseIf(tie.changed, msg('pools-just-changed', 'The pools have just changed. Look again.')))
        );
      }),
    decide(tx, { conflict: id, roll, text, ready, commitment = null }) {
      const tie = need(tx.table, 'conflict', id);
      if (tie.stage === 'revealed' && !tellsTie(tx, roll)) {
        const word = (side: Side) => (side.seat === tx.actor ? { ...side, ready, commitment } : side);
        return tx.put({ ...tie, ...eachRole((role) => word(tie[role])) });
      }
      if (tie.stage === 'revealed') {
        if (text) logPassage(tx, 'outcome', text);
        else tx.as(THE_FATES, () => logPassage(tx, 'outcome', sceneChangeOf(tx.table, roll)));
        tx.patch('reveal', 'reveal', { owes: null });
        const next = resumed(tx.table, tie);
        tx.put({ ...next, stage: 'waiting' });
        if (nextInLine(tx.table)?.id !== id && !tie.breaks) return;
        const unchanged = poolsAreCurrent(tx, next);
        bringOn(tx, next);
        const now = need(tx.table, 'conflict', id);
        const early = ROLES.filter((role) => unchanged && next[role].ready && next[role].seat === now[role].seat);
        const word = (role: Role) =>
          early.includes(role) ? { ...now[role], ready: true, commitment: next[role].commitment } : now[role];
        // The GM has already passed these dice, and is asked again only as the holder of a side.
        tx.put({ ...now, ...eachRole(word), gmReady: true });
      }
      if (ready) readyAtOnce(tx, id, commitment);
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
          conflict.combat
            ? msg('two-part-agreement', 'The two part by agreement: “{goal}”.', { goal: conflict.goal })
            : msg('both-sides-let', 'Both sides let it drop: “{goal}”.', { goal: conflict.goal }),
        );
      } else tx.put(next);
    },
  },
);
