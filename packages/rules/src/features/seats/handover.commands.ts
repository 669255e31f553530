import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id } from '../../lib/fields';
import { refuse, refuseIf } from '../../lib/refusal';
import type { Character } from '../../model/records/crew';
import { crewSeats, hand, lend, makeGm } from '../../state/casting.effects';
import { crewOf, inPlay } from '../../state/characters.queries';
import { liveConflict, rolesOf } from '../../state/conflicts.queries';
import { underWay } from '../../state/phases.queries';
import { gmOf, gmOnly, gmOrKeeperOnly, isAbsent, isGm, nameOfSeat, seated } from '../../state/seats.queries';
import { changePools } from '../conflict/stage.effects';

export const handOnGm = rule(
  'gm.hand-on',
  { seat: id },
  {
    check: (scene, { seat }) =>
      gmOrKeeperOnly(scene, 'hand on the GM’s role') ??
      seated(scene, seat) ??
      refuseIf(seat === gmOf(scene.table), `${nameOfSeat(scene.table, seat)} is already the GM.`),
    decide(draft, { seat }) {
      makeGm(draft, seat);
      const from = nameOfSeat(draft.table, draft.actor);
      const to = nameOfSeat(draft.table, seat);
      draft.notice('gm', seat === draft.actor ? `${to} takes the GM’s role.` : `${from} makes ${to} the GM.`);
    },
  },
);

export const takeGm = rule(
  'gm.take',
  { from: id },
  {
    check: (scene, { from }) =>
      refuseIf(isGm(scene), 'You are already the GM.') ??
      refuseIf(from !== gmOf(scene.table), 'The GM’s role has already moved.') ??
      refuseIf(!isAbsent(scene, from), 'The role can be taken only once the GM has been away for a minute.'),
    decide(draft, { from }) {
      makeGm(draft, draft.actor);
      const { table, actor } = draft;
      draft.notice('gm', `${nameOfSeat(table, actor)} takes the GM’s role, as ${nameOfSeat(table, from)} is away.`);
    },
  },
);

/** Announces where a character has gone, and takes along a side of theirs that has not rolled. */
function followMove(draft: Draft, { id, name, seat: from }: Character): void {
  const { seat } = need(draft.table, 'character', id);
  if (seat === from) return;
  draft.notice('cast', `${nameOfSeat(draft.table, seat)} now plays ${name}.`);
  const live = liveConflict(draft.table);
  if (live?.stage !== 'gathering') return;
  for (const role of rolesOf(live, id)) changePools(draft, { ...live, [role]: { ...live[role], seat, ready: false } });
}

export const moveCharacter = rule(
  'character.move',
  { character: id, seat: id },
  {
    check(scene, args) {
      const character = scene.table.character.get(args.character);
      if (!character) return refuse('There is no such character.');
      const takesBack = character.type === 'mariner' && character.maker === scene.actor && args.seat === scene.actor;
      return (
        (takesBack ? null : gmOnly(scene, 'move a character to another seat')) ??
        underWay(scene) ??
        seated(scene, args.seat) ??
        inPlay(character) ??
        refuseIf(character.seat === args.seat, `${nameOfSeat(scene.table, args.seat)} already plays ${character.name}.`)
      );
    },
    decide(draft, args) {
      const character = need(draft.table, 'character', args.character);
      hand(draft, character, args.seat);
      followMove(draft, character);
    },
  },
);

export const lendCharacters = rule(
  'character.lend',
  { from: id },
  {
    check: (scene, { from }) =>
      underWay(scene) ??
      seated(scene, from) ??
      refuseIf(!isAbsent(scene, from), 'Characters are lent only once their player has been away for a minute.') ??
      refuseIf(!crewOf(scene.table).some(({ seat }) => seat === from), 'They play none of the crew.') ??
      refuseIf(crewSeats(scene).length === 0, 'Nobody but the GM is here to lend them to.'),
    decide(draft, { from }) {
      const characters = crewOf(draft.table).filter(({ seat }) => seat === from);
      lend(draft, characters);
      for (const character of characters) followMove(draft, character);
    },
  },
);
