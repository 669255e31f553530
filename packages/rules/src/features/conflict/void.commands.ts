import * as z from 'zod/mini';
import { need, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, refuse, refuseIf } from '../../lib';
import { type Conflict, ROLES, type Role } from '../../model';
import { atStage, gmOnly, isGm, liveConflict, playerOf } from '../../state';
import { annul } from './annulment.effects';
import { withholds } from './hands.queries';

/** Adds the actor's consent, and voids the roll if no holder who is present withholds theirs. */
function consent(tx: Transaction, conflict: Conflict): void {
  const side = (role: Role) => ({
    ...conflict[role],
    agrees: conflict[role].agrees || conflict[role].seat === tx.actor,
  });
  const next = { ...conflict, voidAsked: true, active: side('active'), resisting: side('resisting') };
  if (ROLES.every((role) => !withholds(tx, next[role]))) annul(tx, next);
  else tx.put(next);
}

/** Before the roll it is voided at once, and whoever declared it may also take it back. After the roll this only asks. */
export const voidConflict = rule(
  'conflict.void',
  { conflict: id },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['waiting', 'gathering', 'placing'], (conflict) => {
        const takesBack = conflict.stage !== 'placing' && playerOf(ctx.table, conflict, 'active') === ctx.actor;
        return takesBack ? null : gmOnly(ctx, msg('only-gm-void', 'Only the GM can void a conflict.'));
      }),
    decide(tx, args) {
      const conflict = need(tx.table, 'conflict', args.conflict);
      if (conflict.stage === 'placing') consent(tx, conflict);
      else annul(tx, conflict);
    },
  },
);

/** One refusal, or the GM's change of mind, ends the request. */
export const answerVoid = rule(
  'conflict.answer-void',
  { roll: id, agrees: z.boolean() },
  {
    needsStage: true,
    check(ctx, args) {
      const live = liveConflict(ctx.table);
      if (live?.roll !== args.roll || !live.voidAsked)
        return refuse(msg('nobody-asking-void', 'Nobody is asking to void that roll.'));
      const holds = ROLES.some((role) => live[role].seat === ctx.actor);
      return refuseIf(!holds && (args.agrees || !isGm(ctx)), msg('two-sides-say', 'That is for the two sides to say.'));
    },
    decide(tx, { agrees }) {
      const live = liveConflict(tx.table);
      if (!live) return;
      const side = (role: Role) => ({ ...live[role], agrees: false });
      if (agrees) consent(tx, live);
      else tx.put({ ...live, voidAsked: false, active: side('active'), resisting: side('resisting') });
    },
  },
);
