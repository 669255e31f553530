import { all, need, rule } from '../../engine';
import { id, refuseIf } from '../../lib';
import { role } from '../../model';
import { atStage, gmOnly, isAbsent, THE_FATES } from '../../state';
import { awaitedRoles } from '../conflict/hands.queries';
import { AT_REST } from '../conflict/sides.queries';
import { changeTerms } from '../conflict/stage.effects';

/** Once the dice are rolled, only an absent player's side can go to them. */
export const leaveToFates = rule(
  'conflict.leave-to-fates',
  { conflict: id, role },
  {
    needsStage: true,
    check: (ctx, args) =>
      gmOnly(ctx, 'leave a side to the Fates') ??
      atStage(ctx, args.conflict, ['gathering', 'placing'], (conflict) => {
        const { seat, locked } = conflict[args.role];
        return (
          refuseIf(seat === THE_FATES, 'The Fates already have that side.') ??
          refuseIf(
            conflict.stage === 'placing' && (locked || !isAbsent(ctx, seat)),
            'Those dice are their player’s to place.',
          ) ??
          refuseIf(awaitedRoles(ctx.table).length, 'The dice have not been cast. Start the roll over first.')
        );
      }),
    decide(tx, { conflict: id, role }) {
      const conflict = need(tx.table, 'conflict', id);
      tx.notice('cast', `The Fates take ${need(tx.table, 'character', conflict[role].character).name}’s side.`);
      const hand = all(tx.table, 'hand').find((hand) => hand.role === role);
      if (!hand) return changeTerms(tx, { ...conflict, [role]: { ...conflict[role], ...AT_REST, seat: THE_FATES } });
      // Under a new id, so that its first holder is told that it has gone.
      tx.remove(hand);
      tx.put(
        { ...hand, id: tx.env.newId(), holder: THE_FATES },
        { ...conflict, [role]: { ...conflict[role], seat: THE_FATES } },
      );
    },
  },
);
