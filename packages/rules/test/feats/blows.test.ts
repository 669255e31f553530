import { foe, games } from '@wine-dark-sea/testkit/rules/feats';
import { TIED } from '@wine-dark-sea/testkit/rules/samples';
import { expect, test } from 'vitest';

const duel = (table = games()) => table.set({ feat: 'wield' }, 'odysseus', foe('Cyclops'));
const stalk = (own: number, other: number) =>
  games().set({ feat: 'stalk' }, 'odysseus', foe('Cyclops')).roll('odysseus', own).roll('Cyclops', other);
const atTheDoor = (table = games()) =>
  duel(table.give('odysseus', { hitPoints: 7 }))
    .roll('odysseus', 20)
    .roll('Cyclops', 1);

test('blows go by turns until one side is left, and a figure dies at once', () => {
  const table = duel();
  expect(() => table.roll('Cyclops', 1)).toThrow('Wait for Odysseus to roll.');
  table.roll('odysseus', 5).roll('Cyclops', 13).roll('odysseus', 5);
  expect(table.verdict).toBe('Odysseus holds the field');
  expect(table.voyage.news.entries.map(({ kind }) => kind)).toEqual(['deed', 'deed', 'loss', 'invocation']);
});

test('where only one side strikes, each attacker has one blow', () => {
  const table = games().set({ feat: 'wield', mutual: false }, 'odysseus', 'Polites', foe('Cyclops'));
  expect(table.roll('odysseus', 5).roll('Polites', 10).verdict).toBe(
    'Odysseus hits for 8, Polites misses and Cyclops still stands',
  );
});

test('one against several picks a target on the other side', () => {
  const table = games().set({ feat: 'wield' }, 'Cyclops', foe('odysseus'), foe('Polites'));
  const at = (target: string | null) => ({ ...table.turn('Cyclops'), target });
  for (const target of [null, 'Cyclops', 'Elpenor'])
    expect(table.voyage.refusal('North', 'feat.roll', at(target))).toBe('Choose a target who is still in the fight.');
  table.drawing([2], (voyage) => voyage.by('North', 'feat.roll', at('Polites')));
  expect([table.sheet('odysseus').hitPoints, table.sheet('Polites').hitPoints]).toEqual([13, 1]);
});

test('Knit held back is armour, and once it has met a blow it is owed from the next', () => {
  const table = duel().guard('Cyclops', 3).roll('odysseus', 5);
  expect(table.sheet('Cyclops').hitPoints).toBe(7);
  expect(() => table.guard('Cyclops', 2)).toThrow('stays held back');
  expect(() => table.guard('Cyclops', 5)).toThrow('Cyclops has only 4 Knit.');
  expect(table.roll('Cyclops', 5).sheet('odysseus').hitPoints).toBe(9);
  expect(table.guard('Cyclops', 0).entrant('Cyclops').guard).toBe(0);
});

test('riders make ready before they fight', () => {
  const table = games().set({ feat: 'wield', mounted: true }, 'odysseus', foe('Cyclops'));
  expect(table.roll('odysseus', 1, 2, 3).roll('Cyclops', 6, 19).edges).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test.each([
  ['still', [19, 2], 4],
  ['moving', [2], 4],
  ['covered', [2, 19], 12],
] as const)('a throw at a %s target rolls %j', (cover, faces, left) => {
  const table = games().set({ feat: 'throw', cover, mutual: false }, 'odysseus', foe('Cyclops'));
  expect(table.roll('odysseus', ...faces).sheet('Cyclops').hitPoints).toBe(left);
});

test('a hurl loses what its Knit check missed by', () => {
  const hurl = (knit: number) =>
    games().set({ feat: 'hurl', mutual: false }, 'odysseus', foe('Cyclops')).roll('odysseus', 2, knit);
  expect([1, 6].map((knit) => hurl(knit).feat.blow?.total)).toEqual([8, 6]);
});

test('a bow does Strength alone, and may be shot at a lifeless mark', () => {
  const shot = games().set({ feat: 'bow', mutual: false }, 'odysseus', foe('Polites')).roll('odysseus', 2);
  expect(shot.told).toContain('Strength 5 − Agility 3: 2 damage.');
  expect(games().set({ feat: 'bow' }, 'odysseus').roll('odysseus', 2).verdict).toBe('Odysseus hits for 5');
});

test('a sling needs its skill', () => {
  const sling = (table = games()) => table.set({ feat: 'sling', mutual: false }, 'odysseus', foe('Polites'));
  expect(() => sling()).toThrow('Odysseus needs the sling skill.');
  expect(sling(games().give('odysseus', { skills: ['sling'] })).roll('odysseus', 2).feat.blow?.total).toBe(2);
});

test('a stalker’s lead of 1 is only an advantage, with Discord and Pathos', () => {
  const table = stalk(5, 5);
  expect(table.sheet('odysseus')).toMatchObject({ discord: 1, pathos: 1 });
  expect(duel(table.close()).edges).toEqual([
    [1, 0],
    [0, 0],
  ]);
});

test('a winning quarry gets no extra damage and no Discord, and a tie gives nothing', () => {
  expect(stalk(13, 2).sheet('Cyclops')).toMatchObject({ discord: 0, stalked: { advantages: 1, damage: 0 } });
  expect(duel(stalk(6, 5).close()).edges).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

test('an ambush is lost if the first blow misses', () => {
  const table = duel(stalk(2, 12).close()).roll('odysseus', 20, 20).roll('Cyclops', 20).roll('odysseus', 2);
  expect(table.feat.blow?.total).toBe(8);
});

test('Death’s Door stops everything until it is faced', () => {
  const table = atTheDoor();
  const { contest } = table.feat;
  expect(() => table.close()).toThrow('Odysseus is at Death’s Door, and must face it first.');
  expect(table.voyage.refusal('South', 'feat.face-death', { contest, character: 'odysseus', cheats: false })).toBe(
    'That is for East to do.',
  );
});

test('cheating death costs a Mortality and a wound, and leaves 1 hit point', () => {
  const table = atTheDoor().faceDeath('odysseus', true);
  expect(table.voyage.odysseus).toMatchObject({
    scores: { mortality: 5 },
    vulnerabilities: [{ words: 'wounded by Cyclops' }],
  });
  expect([table.sheet('odysseus').hitPoints, table.verdict]).toEqual([1, 'Cyclops holds the field']);
});

test('a fall whose death is cheated has been survived', () => {
  const table = games()
    .set({ feat: 'fall', difficulty: 6 }, 'odysseus')
    .roll('odysseus', 20)
    .faceDeath('odysseus', true);
  expect([table.verdict, table.sheet('odysseus').discord]).toEqual(['Odysseus cheats death', 1]);
});

test('the death of Odysseus ends the voyage, and the feat with it', () => {
  const { voyage } = atTheDoor().faceDeath('odysseus', false);
  expect([voyage.voyage.ending, voyage.table.feat.size, voyage.table.contest.size]).toEqual(['mortality', 0, 0]);
});

test('a mariner who cannot pay dies at once, and the result stays on the stage', () => {
  const table = games();
  table.voyage.correct('Polites', 'mortality', 1);
  table.set({ feat: 'fall', difficulty: 6 }, 'Polites').roll('Polites', 20);
  expect(table.voyage.character('Polites')).toMatchObject({ lost: { how: 'killed by a fall' } });
  expect(table.verdict).toBe('Polites is dead');
});

test('a god is only driven off', () => {
  const table = games();
  table.voyage.figure('Ares', 'divine');
  table.give('Ares', { hitPoints: 1 }).set({ feat: 'wield' }, 'odysseus', foe('Ares')).roll('odysseus', 2);
  expect(table.voyage.character('Ares')).toMatchObject({ present: false, lost: null });
});

test('a figure who dies in a feat leaves the conflicts that stood open', () => {
  const table = games().give('Cyclops', { hitPoints: 1 });
  const { voyage } = table;
  voyage.declare();
  table.drawing([4, 4, 4, 1, 4, 4, 4], () => voyage.roll(TIED));
  voyage.lock('active', TIED.active).lock('resisting', TIED.resisting).narrate();
  expect(voyage.stages).toEqual({ fight: 'open' });
  expect(duel(table).roll('odysseus', 2).voyage.stages).toEqual({});
});
