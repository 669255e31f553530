import * as z from 'zod/mini';
import { all, need, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, optionalProse, type Refusal, refuseIf } from '../../lib';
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
  stockWords,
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
    refuseIf(!fight.pleaded, msg('may-plead-first', '{name} may plead first.', { name })) ??
    refuseIf(liveConflict(table), msg('finish-live-conflict', 'Finish the live conflict first.'))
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
          refuseIf(rescue, msg('ally-trying-break', 'An ally is trying to break the hold. That comes first.')) ??
          notPinned(ctx.table, hold.active.character) ??
          (hold.combat ? maySlay(ctx.table, hold) : null)
        );
      }),
    decide(tx, args) {
      const { hold, captor, captive } = holdOf(tx, args.conflict);
      tx.notice(
        'conflict',
        hold.combat
          ? msg('shows-no-mercy', '{captor} shows {captive} no mercy.', { captor: captor.name, captive: captive.name })
          : msg('presses-against-full', '{captor} presses on against {captive}, to a full success: “{goal}”.', {
              captor: captor.name,
              captive: captive.name,
              goal: hold.goal,
            }),
      );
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
      tx.notice(
        'conflict',
        hold.combat
          ? msg('spares', '{captor} spares {captive}.', { captor: captor.name, captive: captive.name })
          : msg('lets-go', '{captor} lets {captive} go.', { captor: captor.name, captive: captive.name }),
      );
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
      gmOnly(ctx, msg('only-gm-allow', 'Only the GM can allow a rescue.')) ??
      atStage(
        ctx,
        args.conflict,
        ['revealed', 'held'],
        (hold) =>
          refuseIf(!isHold(ctx.table, hold), msg('nobody-pinned-conflict', 'Nobody is pinned in that conflict.')) ??
          refuseIf(
            hold.rescueTried,
            msg('ally-already-had', 'An ally has already had the one chance to break this hold.'),
          ) ??
          freeToAct(ctx.table, args.ally) ??
          notDoomed(ctx.table, args.ally),
      ),
    decide(tx, args) {
      const { hold, captor, captive } = holdOf(tx, args.conflict);
      tx.put({ ...hold, rescueTried: true });
      open(tx, {
        active: args.ally,
        resisting: captor.id,
        goal: stockWords(tx.table, 'breakHold', { name: captive.name }),
        stakes: { harm: false, detention: false },
        onMomentum: false,
        combat: false,
        breaks: hold.id,
      });
    },
  },
);
