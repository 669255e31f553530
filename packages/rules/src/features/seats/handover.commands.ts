import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, refuse, refuseIf } from '../../lib';
import type { Character } from '../../model';
import {
  assignCharacter,
  crewOf,
  crewSeats,
  gmOf,
  gmOnly,
  gmOrKeeperOnly,
  inPlay,
  isAbsent,
  isByPost,
  isGm,
  lend,
  liveConflict,
  makeGm,
  nameOfSeat,
  rolesOf,
  seated,
  underWay,
} from '../../state';
import { changeTerms } from '../conflict/stage.effects';

export const handOnGm = rule(
  'gm.hand-on',
  { seat: id },
  {
    whilePaused: true,
    check: (ctx, { seat }) =>
      gmOrKeeperOnly(ctx, 'hand on the GM’s role') ??
      seated(ctx, seat) ??
      refuseIf(seat === gmOf(ctx.table), `${nameOfSeat(ctx.table, seat)} is already the GM.`),
    decide(tx, { seat }) {
      makeGm(tx, seat);
      const from = nameOfSeat(tx.table, tx.actor);
      const to = nameOfSeat(tx.table, seat);
      tx.notice('gm', seat === tx.actor ? `${to} takes the GM’s role.` : `${from} makes ${to} the GM.`);
    },
  },
);

function absenceOf({ table }: RuleContext): string {
  return isByPost(table) ? 'is away, or has missed two deadlines' : 'has been away for a minute';
}

export const takeGm = rule(
  'gm.take',
  { from: id },
  {
    whilePaused: true,
    check: (ctx, { from }) =>
      refuseIf(isGm(ctx), 'You are already the GM.') ??
      refuseIf(from !== gmOf(ctx.table), 'The GM’s role has already moved.') ??
      refuseIf(!isAbsent(ctx, from), `The role can be taken only once the GM ${absenceOf(ctx)}.`),
    decide(tx, { from }) {
      makeGm(tx, tx.actor);
      const { table, actor } = tx;
      tx.notice('gm', `${nameOfSeat(table, actor)} takes the GM’s role, as ${nameOfSeat(table, from)} is away.`);
    },
  },
);

/** Announces where a character has gone, and takes along a side of theirs that has not rolled. */
function followMove(tx: Transaction, { id, name, seat: from }: Character): void {
  const { seat } = need(tx.table, 'character', id);
  if (seat === from) return;
  tx.notice('cast', `${nameOfSeat(tx.table, seat)} now plays ${name}.`);
  const live = liveConflict(tx.table);
  if (live?.stage !== 'gathering') return;
  for (const role of rolesOf(live, id)) changeTerms(tx, { ...live, [role]: { ...live[role], seat, ready: false } });
}

export const moveCharacter = rule(
  'character.move',
  { character: id, seat: id },
  {
    check(ctx, args) {
      const character = ctx.table.character.get(args.character);
      if (!character) return refuse('There is no such character.');
      const takesBack = character.type === 'mariner' && character.maker === ctx.actor && args.seat === ctx.actor;
      return (
        (takesBack ? null : gmOnly(ctx, 'move a character to another seat')) ??
        underWay(ctx) ??
        seated(ctx, args.seat) ??
        inPlay(character) ??
        refuseIf(character.seat === args.seat, `${nameOfSeat(ctx.table, args.seat)} already plays ${character.name}.`)
      );
    },
    decide(tx, args) {
      const character = need(tx.table, 'character', args.character);
      assignCharacter(tx, character, args.seat);
      followMove(tx, character);
    },
  },
);

export const lendCharacters = rule(
  'character.lend',
  { from: id },
  {
    check: (ctx, { from }) =>
      underWay(ctx) ??
      seated(ctx, from) ??
      refuseIf(!isAbsent(ctx, from), `Characters are lent only once their player ${absenceOf(ctx)}.`) ??
      refuseIf(!crewOf(ctx.table).some(({ seat }) => seat === from), 'They play none of the crew.') ??
      refuseIf(crewSeats(ctx).length === 0, 'Nobody but the GM is here to lend them to.'),
    decide(tx, { from }) {
      const characters = crewOf(tx.table).filter(({ seat }) => seat === from);
      lend(tx, characters);
      for (const character of characters) followMove(tx, character);
    },
  },
);
