import { need, rule } from '../../engine';
import { id, msg, refuseIf } from '../../lib';
import { ROLES, twistWords } from '../../model';
import { atStage, signatureOf } from '../../state';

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
            msg('twists-suggested-those', 'Twists are suggested by those outside the conflict.'),
          ) ??
          refuseIf(
            conflict.stage === 'revealed' && !need(ctx.table, 'reveal').verdict.twist,
            msg('roll-no-twist', 'This roll has no twist.'),
          ),
      ),
    decide: (tx, args) => tx.put({ kind: 'suggestion', id: tx.actor, by: signatureOf(tx.table, tx.actor), ...args }),
  },
);
