import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { all, need, type Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id, optionalProse } from '../../lib/fields';
import { type Refusal, refuseIf } from '../../lib/refusal';
import type { Conflict } from '../../model/records/conflict';
import {
  atStage,
  freeToAct,
  isHold,
  liveConflict,
  notDoomed,
  notPinned,
  playerOf,
} from '../../state/conflicts.queries';
import { record } from '../../state/passages.effects';
import { choiceOf, gmOnly } from '../../state/seats.queries';
import { deathblowOn } from './blows.effects';
import { offerNextAttack } from './next-attack.effects';
import { abandon, winFully } from './outcomes.effects';
import { open } from './stage.effects';

function holdOf(draft: Draft, id: string) {
  const hold = need(draft.table, 'conflict', id);
  const captor = need(draft.table, 'character', hold.active.character);
  return { hold, captor, captive: need(draft.table, 'character', hold.resisting.character) };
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
    check: (scene, args) =>
      atStage(scene, args.conflict, ['held'], (hold) => {
        const rescue = all(scene.table, 'conflict').some(({ breaks }) => breaks === hold.id);
        return (
          choiceOf(scene, playerOf(scene.table, hold, 'active')) ??
          refuseIf(rescue, 'An ally is trying to break the hold. That comes first.') ??
          notPinned(scene.table, hold.active.character) ??
          (hold.combat ? maySlay(scene.table, hold) : null)
        );
      }),
    decide(draft, args) {
      const { hold, captor, captive } = holdOf(draft, args.conflict);
      const deed = hold.combat
        ? `shows ${captive.name} no mercy`
        : `presses on against ${captive.name}, to a full success: “${hold.goal}”`;
      draft.notice('conflict', `${captor.name} ${deed}.`);
      record(draft, 'outcome', args.text);
      const deathblow = hold.combat ? deathblowOn(draft.table, hold) : null;
      if (deathblow === 'falling')
        draft.put({ ...hold, stage: 'slaying', deathblow, resisting: { ...hold.resisting, seat: captive.seat } });
      else winFully(draft, { ...hold, deathblow });
    },
  },
);

export const letGo = rule(
  'hold.let-go',
  { conflict: id, text: z.optional(optionalProse) },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['held'], (hold) => choiceOf(scene, playerOf(scene.table, hold, 'active'))),
    decide(draft, args) {
      const { hold, captor, captive } = holdOf(draft, args.conflict);
      abandon(draft, hold);
      offerNextAttack(draft, hold);
      draft.notice('conflict', `${captor.name} ${hold.combat ? `spares ${captive.name}` : `lets ${captive.name} go`}.`);
      record(draft, 'outcome', args.text ?? '');
    },
  },
);

/** The GM can allow it while the pin is still being told, so that the captor cannot finish first. */
export const allowRescue = rule(
  'hold.allow-rescue',
  { conflict: id, ally: id },
  {
    check: (scene, args) =>
      gmOnly(scene, 'allow a rescue') ??
      atStage(
        scene,
        args.conflict,
        ['revealed', 'held'],
        (hold) =>
          refuseIf(!isHold(scene.table, hold), 'Nobody is pinned in that conflict.') ??
          refuseIf(hold.rescueTried, 'An ally has already had the one chance to break this hold.') ??
          freeToAct(scene.table, args.ally) ??
          notDoomed(scene.table, args.ally),
      ),
    decide(draft, args) {
      const { hold, captor, captive } = holdOf(draft, args.conflict);
      draft.put({ ...hold, rescueTried: true });
      open(draft, {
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
