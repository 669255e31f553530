import { picking, Quarrel, quarrelling } from '@wine-dark-sea/testkit/rules/war-of-words';
import { expect, test } from 'vitest';
import { need } from '../../src/engine/table';

test('beginning gives everyone a sheet that can act in any stance, and can be taken back', async () => {
  const quarrel = new Quarrel().begin();
  const { game } = quarrel;
  expect(game.table.wordSheet.size).toBe(4);
  for (const { kind: _, id, injuries: __, ...sheet } of game.table.wordSheet.values())
    expect(game.refusal('North', 'words.write-sheet', { character: id, sheet })).toBeNull();
  expect(quarrel.told).toEqual(['Odysseus and Elpenor against Circe and Wolf.']);

  await game.byLedger('North', 'undo.take-back', { act: need(game.table, 'act').act });
  expect([game.table.war.size, game.table.contest.size, game.table.wordSheet.size]).toEqual([0, 0, 0]);
});

test('a pick is seen only by its player until all are in, and can be changed', () => {
  const quarrel = picking().pick('odysseus', 'air').pick('odysseus', 'earth');
  const { game } = quarrel;
  expect(['East', 'North', 'South', null].map((seat) => game.seenBy(seat).table.stance.size)).toEqual([1, 0, 0, 0]);
  expect(quarrel.fighter('odysseus')).toMatchObject({ picked: true, stance: null, actions: 0 });
  expect(game.table.act.size).toBe(0);

  quarrel.pick('Elpenor', 'fire').pick('Circe', 'water').pick('Wolf', 'air');
  expect(quarrel.war.fighters.map(({ stance, actions }) => `${stance} ${actions}`)).toEqual([
    'earth 2',
    'fire 4',
    'water 3',
    'air 3',
  ]);
  expect([game.table.stance.size, need(game.table, 'contest').veiled, game.table.act.size]).toEqual([0, false, 0]);
});

test('a pick is asked for again when its secret is shut, or its character changes hands', () => {
  const quarrel = picking().pick('odysseus', 'air').pick('Elpenor', 'air');
  quarrel.game.by('North', 'keeper.reissue-seat', { seat: 'East', key: 'k'.repeat(22) });
  expect(quarrel.war.fighters.map(({ picked }) => picked)).toEqual([false, true, false, false]);

  quarrel.game.by('North', 'character.move', { character: 'Elpenor', seat: 'East' });
  expect([quarrel.game.table.stance.size, need(quarrel.game.table, 'contest').veiled]).toEqual([0, false]);
});

test('a rewind from among hidden picks lands before them, and they go unshown', async () => {
  const quarrel = picking().pick('odysseus', 'air');
  const { game } = quarrel.pick('Circe', 'fire');
  await game
    .by('East', 'story.tell', { text: 'A pause.' })
    .byLedger('North', 'undo.rewind', { before: game.entries.at(-1)?.id });

  expect(quarrel.war.fighters.map(({ picked }) => picked)).toEqual([false, false, false, false]);
  expect([game.table.stance.size, need(game.table, 'contest').veiled]).toEqual([0, false]);
});

test('the GM picks for the absent, and loses sight of the pick if its player changes it', () => {
  const quarrel = picking();
  const args = { ...quarrel.step, picks: [{ character: 'odysseus', stance: 'air' }] };
  expect(quarrel.game.refusal('North', 'words.stance', args)).toBe('That is for East to do.');
  quarrel.game.mark('absent', 'East').by('North', 'words.stance', args).mark('here', 'East');
  quarrel.pick('odysseus', 'fire');

  expect(quarrel.game.seenBy('North').news.changes).toEqual([{ remove: { kind: 'stance', id: expect.any(String) } }]);
});

test('the most actions goes first, and a tie is drawn', () => {
  expect(picking().stances({ odysseus: 'water', Wolf: 'fire' }).turn).toBe('Wolf');
  const tied = (face: number) => picking().dice(face).stances({ Circe: 'fire' }).turn;
  expect([tied(1), tied(2)]).toEqual(['odysseus', 'Circe']);
});

test('nobody acts three times running, and the round ends when no actions remain', () => {
  const quarrel = quarrelling();
  const order = Array.from({ length: 10 }, () => {
    const { turn } = quarrel;
    quarrel.pass();
    return turn;
  });

  expect(order.join(' ')).toBe('odysseus odysseus Elpenor odysseus Circe Wolf odysseus Elpenor Circe Wolf');
  expect(quarrel.war).toMatchObject({ round: 2, phase: { at: 'stances' } });
  expect(quarrel.fighter('odysseus').stance).toBeNull();
});

test('the ban lifts when nobody else can act, and an answer is not a turn', () => {
  const quarrel = quarrelling();
  quarrel.game.by('North', 'figure.dismiss', { character: 'Wolf' }).correct('Elpenor', 'wanderlust', 0);
  for (const _ of [1, 2]) quarrel.say('odysseus', 'I strike Circe', [4]).say('Circe', 'I excavate', [4]);

  expect(quarrel.war.lately).toEqual(['odysseus', 'odysseus']);
  expect(quarrel.turn).toBe('odysseus');
});

test('a stale or doubled click is refused', () => {
  const quarrel = quarrelling();
  const { step } = quarrel;
  expect(quarrel.pass().game.refusal('East', 'words.pass', step)).toBe('Play has moved on since then.');
  expect(quarrel.refusal('Elpenor', 'I excavate')).toBe('It is not for Elpenor to act now.');
});

test('a sentence can be taken back until it is rolled', async () => {
  const quarrel = quarrelling().declare('odysseus', 'I strike Circe');
  const { game } = quarrel;
  await game.byLedger('East', 'undo.take-back', { act: need(game.table, 'act').act });
  expect(quarrel.phase).toMatchObject({ said: null });

  expect(quarrel.say('odysseus', 'I strike Circe', [2]).game.table.act.size).toBe(0);
});

test('the first side to fill its goal wins, and no score changes', () => {
  const quarrel = quarrelling({ boxes: 1 });
  const { game } = quarrel;
  const scores = game.scores('odysseus');
  quarrel.say('odysseus', 'I strike Circe', [8]).letStand();
  expect(quarrel.phase).toEqual({ at: 'decided', winner: 0 });
  expect(quarrel.deeds.at(-1)).toMatchObject({
    title: 'Odysseus’s side wins the war of words',
    gauges: [{ said: '1 of 1' }, { said: '0 of 1' }],
  });

  game.by('North', 'words.end', { contest: quarrel.step.contest, winner: 1 });
  expect([game.table.war.size, game.table.contest.size, game.news.entries]).toEqual([0, 0, []]);
  expect(game.scores('odysseus')).toEqual(scores);
});

test('the GM can call the end at any time, and hidden picks go unshown', () => {
  const quarrel = picking().pick('odysseus', 'air');
  quarrel.game.by('North', 'words.end', { contest: quarrel.step.contest, winner: null });

  expect(quarrel.deeds.at(-1)?.title).toEqual('The war of words ends with no winner');
  expect(quarrel.game.table.stance.size).toBe(0);
});

test('play goes on without someone who leaves, whatever it was waiting on them for', () => {
  const dismissed = (quarrel: Quarrel) => {
    quarrel.game.by('North', 'figure.dismiss', { character: 'Wolf' });
    return [quarrel.turn, quarrel.boxes[0]];
  };
  const attacked = () => quarrelling().say('odysseus', 'I strike Wolf', [4]);

  expect(dismissed(picking().pick('odysseus', 'fire').pick('Elpenor', 'air').pick('Circe', 'air'))).toEqual([
    'odysseus',
    0,
  ]);
  expect(dismissed(picking().stances({ odysseus: 'air', Wolf: 'fire' }))).toEqual(['odysseus', 0]);
  expect(dismissed(attacked())).toEqual(['odysseus', 1]);
  expect(dismissed(attacked().say('Wolf', 'I excavate', [8, 2], { doubled: true }))).toEqual(['odysseus', 1]);
});

test('a side with nobody left loses, and the war goes with the voyage', () => {
  const quarrel = quarrelling();
  for (const character of ['Circe', 'Wolf']) quarrel.game.by('North', 'figure.dismiss', { character });
  expect(quarrel.phase).toEqual({ at: 'decided', winner: 0 });

  const { game } = picking().pick('Circe', 'air');
  game.correct('odysseus', 'mortality', 0);
  expect([game.table.war.size, game.table.stance.size]).toEqual([0, 0]);
});
