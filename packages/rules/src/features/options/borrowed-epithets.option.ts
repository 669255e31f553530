import * as z from 'zod/mini';
import { need, type Option, rule, type Table } from '../../engine';
import { msg, refuse, refuseIf } from '../../lib';
import type { Side } from '../../model';
import { atStage, speaksFor, usableEpithets } from '../../state';
import { isInvolved } from '../conflict/hands.queries';
import { mayChange, modifierOf, proposal, reviseModifiers, setModifier, target } from '../conflict/modifiers.effects';
import { helpersOf, type Source } from '../conflict/sides.queries';

/** The epithets of the mariners who are helping this side. */
export function borrowable(table: Table, side: Side): (Source & { through: string })[] {
  return helpersOf(side).flatMap(({ source: helper }) => {
    const mariner = need(table, 'character', helper);
    if (mariner.type !== 'mariner') return [];
    return usableEpithets(table, mariner).map(({ id, words }) => ({
      source: id,
      type: 'borrowed',
      label: words,
      through: helper,
    }));
  });
}

export const borrowEpithet = rule(
  'option.borrow-epithet',
  { ...target, dice: z.literal([1, -1]) },
  {
    check: (ctx, args) =>
      atStage(ctx, args.conflict, ['gathering'], (conflict) => {
        const loan = borrowable(ctx.table, conflict[args.role]).find(({ source }) => source === args.source);
        if (!loan)
          return refuse(msg('not-epithet-mariner', 'That is not the epithet of a mariner who is helping this side.'));
        const lends = speaksFor(ctx, need(ctx.table, 'character', loan.through).seat);
        return (
          refuseIf(
            !lends && !isInvolved(ctx, conflict),
            msg('only-player-two', 'Only its player, the two sides and the GM can lend an epithet.'),
          ) ?? mayChange(ctx, modifierOf(conflict[args.role], args.source))
        );
      }),
    decide(tx, args) {
      const side = need(tx.table, 'conflict', args.conflict)[args.role];
      const loan = borrowable(tx.table, side).find(({ source }) => source === args.source);
      if (loan) setModifier(tx, args, { ...proposal(tx, loan, args.dice), through: loan.through });
    },
  },
);

export const borrowedEpithets: Option = {
  name: msg('borrowed-epithets', 'Borrowed epithets'),
  line: msg('mariner-who-helps', 'A mariner who helps can lend their epithet to the side that they help.'),
  rules: [borrowEpithet],
  follow: (tx) =>
    reviseModifiers(tx, (conflict, role) => {
      const loans = borrowable(tx.table, conflict[role]);
      return conflict[role].modifiers.filter(
        ({ type, source }) => type !== 'borrowed' || loans.some((loan) => loan.source === source),
      );
    }),
};
