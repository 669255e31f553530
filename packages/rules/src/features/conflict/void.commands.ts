import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id } from '../../lib/fields';
import { refuse, refuseIf } from '../../lib/refusal';
import { ROLES, type Role } from '../../model/dice/pool';
import type { Conflict } from '../../model/records/conflict';
import { atStage, liveConflict, playerOf } from '../../state/conflicts.queries';
import { gmOnly, isGm } from '../../state/seats.queries';
import { annul } from './annulment.effects';
import { withholds } from './hands.queries';

/** Adds the actor's consent, and voids the roll if no holder who is present withholds theirs. */
function consent(draft: Draft, conflict: Conflict): void {
  const side = (role: Role) => ({
    ...conflict[role],
    agrees: conflict[role].agrees || conflict[role].seat === draft.actor,
  });
  const next = { ...conflict, voidAsked: true, active: side('active'), resisting: side('resisting') };
  if (ROLES.every((role) => !withholds(draft, next[role]))) annul(draft, next);
  else draft.put(next);
}

/** Before the roll it is voided at once, and whoever declared it may also take it back. After the roll this only asks. */
export const voidConflict = rule(
  'conflict.void',
  { conflict: id },
  {
    check: (scene, args) =>
      atStage(scene, args.conflict, ['waiting', 'gathering', 'placing'], (conflict) => {
        const takesBack = conflict.stage !== 'placing' && playerOf(scene.table, conflict, 'active') === scene.actor;
        return takesBack ? null : gmOnly(scene, 'void a conflict');
      }),
    decide(draft, args) {
      const conflict = need(draft.table, 'conflict', args.conflict);
      if (conflict.stage === 'placing') consent(draft, conflict);
      else annul(draft, conflict);
    },
  },
);

/** One refusal, or the GM's change of mind, ends the request. */
export const answerVoid = rule(
  'conflict.answer-void',
  { roll: id, agrees: z.boolean() },
  {
    check(scene, args) {
      const live = liveConflict(scene.table);
      if (live?.roll !== args.roll || !live.voidAsked) return refuse('Nobody is asking to void that roll.');
      const holds = ROLES.some((role) => live[role].seat === scene.actor);
      return refuseIf(!holds && (args.agrees || !isGm(scene)), 'That is for the two sides to say.');
    },
    decide(draft, { agrees }) {
      const live = liveConflict(draft.table);
      if (!live) return;
      const side = (role: Role) => ({ ...live[role], agrees: false });
      if (agrees) consent(draft, live);
      else draft.put({ ...live, voidAsked: false, active: side('active'), resisting: side('resisting') });
    },
  },
);
