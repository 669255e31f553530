import { need, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, refuse, refuseIf } from '../../lib';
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
      gmOrKeeperOnly(ctx, msg('only-gm-keeper-hand', 'Only the GM or the keeper can hand on the GM’s role.')) ??
      seated(ctx, seat) ??
      refuseIf(
        seat === gmOf(ctx.table),
        msg('already-gm', '{player} is already the GM.', { player: nameOfSeat(ctx.table, seat) }),
      ),
    decide(tx, { seat }) {
      makeGm(tx, seat);
      const from = nameOfSeat(tx.table, tx.actor);
      const to = nameOfSeat(tx.table, seat);
      tx.notice(
        'gm',
        seat === tx.actor
          ? msg('takes-the-gm-s-role', '{to} takes the GM’s role.', { to })
          : msg('makes-gm', '{from} makes {to} the GM.', { from, to }),
      );
    },
  },
);

export const takeGm = rule(
  'gm.take',
  { from: id },
  {
    whilePaused: true,
    check: (ctx, { from }) =>
      refuseIf(isGm(ctx), msg('you-are-already-the-gm', 'You are already the GM.')) ??
      refuseIf(from !== gmOf(ctx.table), msg('gm-role-already', 'The GM’s role has already moved.')) ??
      refuseIf(
        !isAbsent(ctx, from),
        isByPost(ctx.table)
          ? msg('role-taken-only', 'The role can be taken only once the GM is away, or has missed two deadlines.')
          : msg('role-taken-only-once', 'The role can be taken only once the GM has been away for a minute.'),
      ),
    decide(tx, { from }) {
      makeGm(tx, tx.actor);
      const { table, actor } = tx;
      tx.notice(
        'gm',
        msg('takes-gm-role-away', '{player} takes the GM’s role, as {other} is away.', {
          player: nameOfSeat(table, actor),
          other: nameOfSeat(table, from),
        }),
      );
    },
  },
);

/** Announces where a character has gone, and takes along a side of theirs that has not rolled. */
function followMove(tx: Transaction, { id, name, seat: from }: Character): void {
  const { seat } = need(tx.table, 'character', id);
  if (seat === from) return;
  tx.notice('cast', msg('now-plays', '{player} now plays {name}.', { player: nameOfSeat(tx.table, seat), name }));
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
      if (!character) return refuse(msg('no-such-character', 'There is no such character.'));
      const takesBack = character.type === 'mariner' && character.maker === ctx.actor && args.seat === ctx.actor;
      return (
        (takesBack
          ? null
          : gmOnly(ctx, msg('only-gm-move-character', 'Only the GM can move a character to another seat.'))) ??
        underWay(ctx) ??
        seated(ctx, args.seat) ??
        inPlay(character) ??
        refuseIf(
          character.seat === args.seat,
          msg('already-plays', '{player} already plays {name}.', {
            player: nameOfSeat(ctx.table, args.seat),
            name: character.name,
          }),
        )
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
      refuseIf(
        !isAbsent(ctx, from),
        isByPost(ctx.table)
          ? msg(
              'characters-lent-only',
              'Characters are lent only once their player is away, or has missed two deadlines.',
            )
          : msg('characters-lent-only-once', 'Characters are lent only once their player has been away for a minute.'),
      ) ??
      refuseIf(
        !crewOf(ctx.table).some(({ seat }) => seat === from),
        msg('play-none-crew', 'They play none of the crew.'),
      ) ??
      refuseIf(crewSeats(ctx).length === 0, msg('nobody-but-gm', 'Nobody but the GM is here to lend them to.')),
    decide(tx, { from }) {
      const characters = crewOf(tx.table).filter(({ seat }) => seat === from);
      lend(tx, characters);
      for (const character of characters) followMove(tx, character);
    },
  },
);
