import * as z from 'zod/mini';
import type { Table } from '../../engine';
import { need, rule } from '../../engine';
import { id, msg, type Refusal, refuseIf } from '../../lib';
import { goal, hash, otherRole, role, type Stakes, stakes } from '../../model';
import {
  atStage,
  checkActsFor,
  during,
  freeToAct,
  gmOnly,
  inPlay,
  isGm,
  liveConflict,
  mayGoOn,
  nameOfSeat,
  nextInLine,
  notDoomed,
  playerOf,
  seated,
  speaksFor,
  THE_FATES,
} from '../../state';
import { readyAtOnce } from './deal.effects';
import { proposal } from './modifiers.effects';
import { checkFreshAttack } from './next-attack.effects';
import type { Source } from './sides.queries';
import { AT_REST, sourcesOf, turnedAbout } from './sides.queries';
import { bringOn, changeTerms, open } from './stage.effects';

const MAX_CONFLICTS = 30;

function boonsOf(table: Table, character: string, among: readonly string[]): Source[] {
  return sourcesOf(table, need(table, 'character', character)).filter(
    ({ source, type }) => among.includes(source) && type !== 'vulnerability',
  );
}

function checkStakes(combat: boolean, { harm, detention }: Stakes): Refusal | null {
  return refuseIf(combat && (!harm || detention), msg('fight-stakes-always', 'In a fight the stakes are always harm.'));
}

/** `sources` are the active character's epithets and motivations that add a die. With `ready`, it is also the actor's word. */
export const declare = rule(
  'conflict.declare',
  {
    active: id,
    resisting: id,
    goal,
    stakes,
    onMomentum: z.boolean(),
    combat: z.boolean(),
    sources: z.optional(z.array(id)),
    ready: z.optional(z.boolean()),
    commitment: z.optional(hash),
  },
  {
    needsStage: true,
    check(ctx, { active, resisting, stakes, onMomentum, combat, sources = [] }) {
      const { table } = ctx;
      return (
        during(ctx, 'island') ??
        freeToAct(table, active) ??
        checkActsFor(ctx, need(table, 'character', active).seat) ??
        inPlay(table.character.get(resisting)) ??
        refuseIf(active === resisting, msg('conflict-needs-two', 'A conflict needs two different characters.')) ??
        notDoomed(table, active) ??
        notDoomed(table, resisting) ??
        checkStakes(combat, stakes) ??
        refuseIf(
          boonsOf(table, active, sources).length !== sources.length,
          msg('not-character-sheet', 'That is not on the character’s sheet.'),
        ) ??
        (combat ? checkFreshAttack(table, active, resisting) : null) ??
        refuseIf(
          onMomentum && !table.momentum.has(active),
          msg('character-no-momentum', 'That character has no momentum.'),
        ) ??
        refuseIf(
          table.conflict.size >= MAX_CONFLICTS,
          msg('conflicts-open-already', '{most} conflicts are open already. Settle some first.', {
            most: MAX_CONFLICTS,
          }),
        )
      );
    },
    decide(tx, { sources = [], ready, commitment = null, ...declaration }) {
      // Momentum is the right to act at once, so turning to something else gives it up.
      tx.remove({ kind: 'momentum', id: declaration.active });
      const id = open(tx, { ...declaration, breaks: null });
      const modifiers = boonsOf(tx.table, declaration.active, sources).map((source) => proposal(tx, source, 1));
      const { active } = need(tx.table, 'conflict', id);
      tx.patch('conflict', id, { active: { ...active, modifiers } });
      if (ready) readyAtOnce(tx, id, commitment);
    },
  },
);

export const waiveMomentum = rule(
  'conflict.waive-momentum',
  { character: id },
  {
    needsStage: true,
    check: (ctx, { character }) =>
      refuseIf(!ctx.table.momentum.has(character), msg('character-no-momentum', 'That character has no momentum.')) ??
      checkActsFor(ctx, need(ctx.table, 'character', character).seat),
    decide: (tx, { character }) => tx.remove({ kind: 'momentum', id: character }),
  },
);

/** The GM may pick any waiting conflict, even in place of one that is gathering dice. The first in the list needs no pick. */
export const takeUp = rule(
  'conflict.take-up',
  { conflict: id },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['waiting'], (conflict) => {
        const { table } = ctx;
        const live = liveConflict(table);
        const ownTurn = !live && nextInLine(table) === conflict && speaksFor(ctx, playerOf(table, conflict, 'active'));
        return (
          refuseIf(live && live.stage !== 'gathering', msg('one-roll-live', 'One roll is live at a time.')) ??
          mayGoOn(table, conflict) ??
          (ownTurn ? null : gmOnly(ctx, msg('only-gm-pick', 'Only the GM can pick the next conflict.')))
        );
      }),
    decide(tx, args) {
      const live = liveConflict(tx.table);
      if (live) tx.put({ ...live, stage: 'waiting' });
      bringOn(tx, need(tx.table, 'conflict', args.conflict));
    },
  },
);

export const amend = rule(
  'conflict.amend',
  { conflict: id, goal, stakes },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(
        ctx,
        args.conflict,
        ['gathering'],
        ({ active, combat }) =>
          refuseIf(
            !isGm(ctx) && active.seat !== ctx.actor,
            msg('only-active-side', 'Only the active side or the GM can change the stakes.'),
          ) ?? checkStakes(combat, args.stakes),
      ),
    decide: (tx, { conflict, ...terms }) => changeTerms(tx, { ...need(tx.table, 'conflict', conflict), ...terms }),
  },
);

/** The GM says who is active when both sides claim it. */
export const makeActive = rule(
  'conflict.make-active',
  { conflict: id, character: id },
  {
    needsStage: true,
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-say', 'Only the GM can say who is active.')) ??
      atStage(
        ctx,
        args.conflict,
        ['gathering'],
        ({ resisting }) =>
          refuseIf(
            resisting.character !== args.character,
            msg('character-not-resisting', 'That character is not the resisting side.'),
          ) ?? freeToAct(ctx.table, args.character),
      ),
    decide(tx, args) {
      const conflict = turnedAbout(tx.table, need(tx.table, 'conflict', args.conflict));
      const active = { ...conflict.active, ...AT_REST };
      const resisting = { ...conflict.resisting, ...AT_REST };
      changeTerms(tx, { ...conflict, active, resisting, onMomentum: false, riposte: false });
    },
  },
);

/** For this roll only: the character stays with their player, who may take their own side back from the Fates. */
export const giveSide = rule(
  'conflict.give-side',
  { conflict: id, role, seat: id },
  {
    needsStage: true,
    check: (ctx, args) =>
      seated(ctx, args.seat) ??
      atStage(ctx, args.conflict, ['gathering'], (conflict) => {
        const name = nameOfSeat(ctx.table, args.seat);
        const { seat, character } = conflict[args.role];
        const takesBack =
          seat === THE_FATES &&
          [args.seat, need(ctx.table, 'character', character).seat].every((own) => own === ctx.actor);
        return (
          (takesBack ? null : gmOnly(ctx, msg('only-gm-give', 'Only the GM can give a side to another seat.'))) ??
          refuseIf(
            conflict[args.role].seat === args.seat,
            msg('already-holds-side', '{name} already holds that side.', { name }),
          ) ??
          refuseIf(
            conflict[otherRole(args.role)].seat === args.seat,
            msg('holds-other-side', '{name} {name, select, many {hold} other {holds}} the other side.', { name }),
          )
        );
      }),
    decide(tx, { conflict: id, role, seat }) {
      const conflict = need(tx.table, 'conflict', id);
      changeTerms(tx, { ...conflict, [role]: { ...conflict[role], ...AT_REST, seat } });
    },
  },
);
