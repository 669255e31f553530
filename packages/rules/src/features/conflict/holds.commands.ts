import * as z from 'zod/mini';
import { all, need, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, optionalProse, type Refusal, refuseIf } from '../../lib';
import type { Conflict } from '../../model';
import {
  atStage,
  checkActsFor,
  freeToAct,
  gmOnly,
  isHold,
  liveConflict,
  logPassage,
  notDoomed,
  notPinned,
  playerOf,
} from '../../state';
import { deathblowOn } from './blows.effects';
import { offerNextAttack } from './next-attack.effects';
import { abandon, winFully } from './outcomes.effects';
import { open } from './stage.effects';

function holdOf(tx: Transaction, id: string) {
  const hold = need(tx.table, 'conflict', id);
  const captor = need(tx.table, 'character', hold.active.character);
  return { hold, captor, captive: need(tx.table, 'character', hold.resisting.character) };
}

function maySlay(table: Table, fight: Conflict): Refusal | null {
  const { name } = need(table, 'character', fight.resisting.character);
  return (
    refuseIf(!fight.pleaded, `${name} may plead first.`) ??
    refuseIf(liveConflict(table), 'Finish the live conflict first.')
  );
}

export const finishHold = rule(
  'hold.finish',
  { conflict: id, text: optionalProse },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['held'], (hold) => {
        const rescue = all(ctx.table, 'conflict').some(({ breaks }) => breaks === hold.id);
        return (
          checkActsFor(ctx, playerOf(ctx.table, hold, 'active')) ??
          refuseIf(rescue, 'An ally is trying to break the hold. That comes first.') ??
          notPinned(ctx.table, hold.active.character) ??
          (hold.combat ? maySlay(ctx.table, hold) : null)
        );
      }),
    decide(tx, args) {
      const { hold, captor, captive } = holdOf(tx, args.conflict);
      const deed = hold.combat
        ? `shows ${captive.name} no mercy`
        : `presses on against ${captive.name}, to a full success: “${hold.goal}”`;
      tx.notice('conflict', `${captor.name} ${deed}.`);
      logPassage(tx, 'outcome', args.text);
      const deathblow = hold.combat ? deathblowOn(tx.table, hold) : null;
      if (deathblow === 'falling')
        tx.put({ ...hold, stage: 'slaying', deathblow, resisting: { ...hold.resisting, seat: captive.seat } });
      else winFully(tx, { ...hold, deathblow });
    },
  },
);

export const letGo = rule(
  'hold.let-go',
  { conflict: id, text: z.optional(optionalProse) },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['held'], (hold) => checkActsFor(ctx, playerOf(ctx.table, hold, 'active'))),
    decide(tx, args) {
      const { hold, captor, captive } = holdOf(tx, args.conflict);
      abandon(tx, hold);
      offerNextAttack(tx, hold);
      tx.notice('conflict', `${captor.name} ${hold.combat ? `spares ${captive.name}` : `lets ${captive.name} go`}.`);
      logPassage(tx, 'outcome', args.text ?? '');
    },
  },
);

/** The GM can allow it while the pin is still being told, so that the captor cannot finish first. */
export const allowRescue = rule(
  'hold.allow-rescue',
  { conflict: id, ally: id },
  {
    needsStage: true,
    check: (ctx, args) =>
      gmOnly(ctx, 'allow a rescue') ??
      atStage(
        ctx,
        args.conflict,
        ['revealed', 'held'],
        (hold) =>
          refuseIf(!isHold(ctx.table, hold), 'Nobody is pinned in that conflict.') ??
          refuseIf(hold.rescueTried, 'An ally has already had the one chance to break this hold.') ??
          freeToAct(ctx.table, args.ally) ??
          notDoomed(ctx.table, args.ally),
      ),
    decide(tx, args) {
      const { hold, captor, captive } = holdOf(tx, args.conflict);
      tx.put({ ...hold, rescueTried: true });
      open(tx, {
        active: args.ally,
        resisting: captor.id,
        goal: `Break the hold on ${captive.name}`,
        stakes: { harm: false, detention: false },
        onMomentum: false,
        combat: false,
        breaks: hold.id,
      });
    },
  },
);
