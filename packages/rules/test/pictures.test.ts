import { expect, test } from 'vitest';
import { checkAdding } from '../src/pictures/adding';
import { handoutsOf, portraitOf } from '../src/pictures/gallery';
import { pictured, portrait } from './pictured';
import { atSea } from './voyage';

const ashore = () => atSea({ players: 4 }).landfall().figure('Cyclops', 'hero');
const handout = (game, caption = '') => ({ type: 'handout', island: game.voyage.island, caption });
const mayAdd = (game, of) => [...game.seats, ''].filter((seat) => checkAdding(game.sceneOf(seat), of) === null);
const mayRemove = (game, picture) => game.seats.filter((seat) => !game.refusal(seat, 'picture.remove', { picture }));

test('a portrait is for whoever plays or made the character, and the GM; that of Odysseus is for any player', () => {
  const game = ashore().by('North', 'character.move', { character: 'Polites', seat: 'East' });
  expect(mayAdd(game, portrait('Polites'))).toEqual(['North', 'East', 'South']);
  expect(mayAdd(game, portrait('Cyclops'))).toEqual(['North']);
  expect(mayAdd(game, portrait('odysseus'))).toEqual(game.seats);
  expect(mayAdd(game, portrait('Nobody'))).toEqual([]);
});

test('a handout is the GM’s, for the island where the ship is, and the chronicle tells of it', () => {
  const game = ashore();
  expect(mayAdd(game, handout(game))).toEqual(['North']);
  expect(mayAdd(game, { ...handout(game), island: 'another' })).toEqual([]);

  for (const id of ['cave', 'beach']) pictured(game, 'North', id, handout(game, `The ${id}`));
  expect(handoutsOf(game.table, game.voyage.island).map(({ id }) => id)).toEqual(['cave', 'beach']);
  expect(game.entries.at(-1)).toMatchObject({ kind: 'handout', picture: 'beach', by: 'North', caption: 'The beach' });
});

test('a pause stops adding, but not removing, which the keeper may also do', () => {
  const game = ashore().by('North', 'keeper.hand-on', { seat: 'West' });
  pictured(game, 'North', 'cave', handout(game)).by('East', 'safety.pause');
  expect(mayAdd(game, portrait('odysseus'))).toEqual([]);
  expect(mayRemove(game, 'cave')).toEqual(['North', 'West']);
  expect(mayRemove(game.by('West', 'picture.remove', { picture: 'cave' }), 'cave')).toEqual([]);
});

test('undo leaves a picture alone, unless it takes away what the picture shows', () => {
  const game = ashore();
  pictured(game, 'North', 'eye', portrait('Cyclops'));
  pictured(game, 'East', 'face', portrait('odysseus'));
  pictured(game, 'North', 'cave', handout(game));

  game.by('North', 'undo.take-back', { act: game.table.act.get('act').act });
  expect([...game.table.picture.keys()]).toEqual(['face', 'cave']);
  expect(portraitOf(game.table, 'odysseus')).toBe('face');

  const landed = atSea().landfall();
  pictured(landed, 'North', 'cave', handout(landed));
  expect(landed.by('North', 'undo.take-back', { act: landed.table.act.get('act').act }).table.picture.size).toBe(0);
});
