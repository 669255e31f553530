import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id } from '../../lib/fields';
import { refuseIf } from '../../lib/refusal';
import { ROLES } from '../../model/dice/pool';
import { twistWords } from '../../model/records/conflict';
import { atStage } from '../../state/conflicts.queries';
import { nameOfSeat } from '../../state/seats.queries';

/** It binds nobody. A player's second suggestion replaces their first. */
export const suggestTwist = rule(
  'conflict.suggest-twist',
  { conflict: id, words: twistWords },
  {
    needsStage: true,
    check: (ctx, args) =>
      atStage(
        ctx,
        args.conflict,
        ['gathering', 'placing', 'revealed'],
        (conflict) =>
          refuseIf(
            ROLES.some((role) => conflict[role].seat === ctx.actor),
            'Twists are suggested by those outside the conflict.',
          ) ??
          refuseIf(
            conflict.stage === 'revealed' && !need(ctx.table, 'reveal').verdict.twist,
            'This roll has no twist.',
          ),
      ),
    decide: (tx, args) => tx.put({ kind: 'suggestion', id: tx.actor, by: nameOfSeat(tx.table, tx.actor), ...args }),
  },
);
