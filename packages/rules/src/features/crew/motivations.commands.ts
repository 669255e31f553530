import * as z from 'zod/mini';
import { rule } from '../../engine';
import { id, msg, refuse, refuseIf } from '../../lib';
import { STANDINGS } from '../../model';
import { during, isGm, odysseusOf, setStanding } from '../../state';

/** Records how far a motivation has come. It changes no die at a group's table. */
export const markMotivation = rule(
  'sheet.mark-motivation',
  { motivation: id, standing: z.enum(STANDINGS) },
  {
    check(ctx, args) {
      const { motivations, seat } = odysseusOf(ctx.table);
      const motivation = motivations.find(({ id }) => id === args.motivation);
      if (!motivation) return refuse(msg('odysseus-no-such', 'Odysseus has no such motivation.'));
      return (
        during(ctx, 'sea', 'island', 'reckoning', 'crossroads') ??
        refuseIf(
          !isGm(ctx) && seat !== ctx.actor,
          msg('only-gm-whoever', 'Only the GM, or whoever plays Odysseus, can say that.'),
        ) ??
        refuseIf(
          (motivation.standing ?? 'open') === args.standing,
          msg('how-stands-already', 'That is how it stands already.'),
        )
      );
    },
    decide: (tx, { motivation, standing }) => setStanding(tx, motivation, standing),
  },
);
