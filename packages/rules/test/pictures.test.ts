import { pictured, portrait } from '@wine-dark-sea/testkit/rules/pictures';
import { atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { portraitOf } from '../src/features/pictures/gallery.effects';
import { checkAdding } from '../src/features/pictures/upload.effects';

const ashore = () => atSea({ players: 4 }).landfall().figure('Cyclops', 'hero');
const handout = (game, caption = '') => ({ type: 'handout', island: game.voyage.island, caption });
const mayAdd = (game, of) => [...game.seats, ''].filter((seat) => checkAdding(game.ruleContextOf(seat), of) === null);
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
  expect([...game.table.picture.keys()]).toEqual(['cave', 'beach']);
  expect(game.entries.at(-1)).toMatchObject({ kind: 'handout', picture: 'beach', by: 'North', caption: 'The beach' });
});

test('a pause stops adding, but not removing, which the keeper may also do', () => {
  const game = ashore().by('North', 'keeper.hand-on', { seat: 'West' });
  pictured(game, 'North', 'cave', handout(game)).by('East', 'safety.pause');
  expect(mayAdd(game, portrait('odysseus'))).toEqual([]);
  expect(mayRemove(game, 'cave')).toEqual(['North', 'West']);
  expect(mayRemove(game.by('West', 'picture.remove', { picture: 'cave' }), 'cave')).toEqual([]);
});

test('undo leaves a picture alone, unless it takes away what the picture shows', async () => {
  const game = ashore();
  pictured(game, 'North', 'eye', portrait('Cyclops'));
  pictured(game, 'East', 'face', portrait('odysseus'));
  pictured(game, 'North', 'cave', handout(game));

  await game.byLedger('North', 'undo.take-back', { act: game.table.act.get('act').act });
  expect([...game.table.picture.keys()]).toEqual(['face', 'cave']);
  expect(portraitOf(game.table, 'odysseus')).toBe('face');

  const landed = atSea().landfall();
  pictured(landed, 'North', 'cave', handout(landed));
  expect(
    (await landed.byLedger('North', 'undo.take-back', { act: landed.table.act.get('act').act })).table.picture.size,
  ).toBe(0);
});

test('an act names what it made, so that taking it back can warn of their pictures', () => {
  const game = atSea().landfall();
  expect(game.table.act.get('act').made).toEqual([game.voyage.island]);
  expect(game.figure('Cyclops', 'hero').table.act.get('act').made).toEqual(['Cyclops']);
  expect(game.by('North', 'story.tell', { text: 'Hush.' }).table.act.get('act').made).toBeUndefined();
});

test('a forgotten figure’s portrait is kept for as long as that can be taken back', async () => {
  const game = pictured(ashore(), 'North', 'eye', portrait('Cyclops'));
  game.by('North', 'figure.dismiss', { character: 'Cyclops' }).by('North', 'figure.forget', { character: 'Cyclops' });
  game.by('East', 'note.write', { text: 'No act.' });
  await game.byLedger('North', 'undo.take-back', { act: game.table.act.get('act').act });
  expect(portraitOf(game.table, 'Cyclops')).toBe('eye');

  game.by('North', 'figure.forget', { character: 'Cyclops' }).by('East', 'story.tell', { text: 'We sail.' });
  expect(game.table.picture.size).toBe(0);
});

test('a removed mariner’s portrait comes back with them', async () => {
  const game = inPort().by('North', 'crew.fill');
  const { id, maker } = [...game.table.character.values()].find(({ type }) => type === 'mariner');
  pictured(game, maker, 'face', portrait(id)).by(maker, 'crew.remove-mariner', { character: id });
  await game.byLedger(maker, 'undo.take-back', { act: game.table.act.get('act').act });
  expect(portraitOf(game.table, id)).toBe('face');
});

test('the GM can show a picture at sea', () => {
  expect(mayAdd(atSea(), { type: 'handout', caption: '' })).toEqual(['North']);
  expect(mayAdd(ashore(), { type: 'handout', caption: '' })).toEqual([]);
});

test('an emblem is picked by whoever could pick a portrait, a frieze by any player, and each goes with its subject', () => {
  const game = ashore();
  const pickers = (subject) =>
    game.seats.filter((seat) => !game.refusal(seat, 'emblem.choose', { subject, motif: 'owl' }));
  expect([pickers('Cyclops'), pickers(game.voyage.island), pickers('nobody')]).toEqual([['North'], game.seats, []]);

  game.by('North', 'emblem.choose', { subject: 'Cyclops', motif: 'owl' });
  for (const type of ['figure.dismiss', 'figure.forget']) game.by('North', type, { character: 'Cyclops' });
  expect(game.table.emblem.size).toBe(0);
});
