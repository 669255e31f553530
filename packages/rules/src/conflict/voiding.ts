import * as z from 'zod/mini';
import { gmOnly, isGm } from '../seats/seats';
import type { Draft } from '../table/draft';
import { id } from '../table/fields';
import { refuse, refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { need } from '../table/table';
import { annul } from './annulment';
import { withholds } from './hands';
import { atStage, liveConflict, playerOf } from './list';
import { ROLES, type Role } from './pool';
import type { Conflict } from './records';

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
