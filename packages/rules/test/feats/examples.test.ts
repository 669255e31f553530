import { foe, games } from '@wine-dark-sea/testkit/rules/feats';
import { expect, test } from 'vitest';
import { blowDamage, cancelEdges, fall, jumpFeet, marchMiles } from '../../src/index';

const ACHILLES = { strength: 6, stamina: 6, agility: 6, knit: 6 };

test('in a pursuit Body 18 and Body 9 gain 9 and 0 on two 9s, and then 0 and 6 on an 18 and a 3', () => {
  const table = games().give('odysseus', ACHILLES).set({ feat: 'pursuit', lead: 10 }, 'odysseus', foe('Polites'));
  expect(table.roll('odysseus', 9).roll('Polites', 9).progress).toEqual([9, 10]);
  expect(table.roll('odysseus', 18).roll('Polites', 3).progress).toEqual([9, 16]);
});

test('Body 18 rolls 2 for a running jump of 34 feet, and half of that standing', () => {
  expect(jumpFeet({ body: 18, roll: 2, running: true })).toBe(34);
  expect(jumpFeet({ body: 18, roll: 2, running: false })).toBe(17);
  expect(games().give('odysseus', ACHILLES).set({ feat: 'jump' }, 'odysseus').roll('odysseus', 2).verdict).toBe(
    'Odysseus jumps 34 feet',
  );
});

test('a stalk of 29 rolling 16 leads 14 rolling 13 by 12: an advantage, a disadvantage and 10 extra damage', () => {
  const scores = { strength: 6, discord: 5, wit: 5, animism: 5 };
  const table = games()
    .give('odysseus', { ...scores, skills: ['stalking'] })
    .give('Cyclops', scores);
  table.set({ feat: 'stalk' }, 'odysseus', foe('Cyclops')).roll('odysseus', 16).roll('Cyclops', 13);
  expect(table.told).toContainEqual(expect.stringContaining('A lead of 12'));
  table.close().set({ feat: 'wield' }, 'odysseus', foe('Cyclops'));
  expect(table.edges).toEqual([
    [1, 0],
    [0, 1],
  ]);
  expect(table.roll('odysseus', 19, 5).feat.blow?.parts).toContainEqual({ label: 'ambush', value: 10 });
});

test('3 advantages and 1 disadvantage against 2 and 1 leave 1 and 0 against none', () => {
  const [olaf, loki] = [
    { advantages: 3, disadvantages: 1 },
    { advantages: 2, disadvantages: 1 },
  ];
  expect(cancelEdges([olaf, loki])).toEqual([
    { advantages: 1, disadvantages: 0 },
    { advantages: 0, disadvantages: 0 },
  ]);
  const table = games().set(
    { feat: 'row', manner: 'race' },
    { character: 'odysseus', advantages: 2 },
    { character: 'Polites', advantages: 1 },
  );
  expect(table.roll('odysseus', 1, 6).roll('Polites', 1, 6).edges).toEqual([
    [1, 0],
    [0, 0],
  ]);
});

test('Strength 6, Knit 6 and a spear do 9 through armour 3 and Agility 3, which leaves 1 of 10 hit points', () => {
  expect(blowDamage({ strength: 6, knit: 6, weaponDamage: 3, weaponStrength: 0, armour: 3, agility: 3 })).toBe(9);
  const table = games()
    .give('odysseus', ACHILLES)
    .give('Polites', { strength: 4, armour: ['heavy-shield'] });
  table.set({ feat: 'wield' }, 'odysseus', foe('Polites')).roll('odysseus', 10);
  expect(table.told).toContain('Strength 6 + Knit 6 + spear 3 − armour 3 − Agility 3: 9 damage.');
  expect(table.sheet('Polites').hitPoints).toBe(1);
});

test('Strength 0 loses 3 damage with the war axe', () => {
  const scribe = { strength: 0, knit: 4, weaponDamage: 3, armour: 0, agility: 0 };
  expect([0, 3].map((weaponStrength) => blowDamage({ ...scribe, weaponStrength }))).toEqual([7, 4]);
  const table = games()
    .give('odysseus', { strength: 0, weapon: 'war-axe' })
    .set({ feat: 'wield' }, 'odysseus', foe('Polites'));
  expect(table.roll('odysseus', 1).told).toContain(
    'Strength 0 + Knit 4 + war axe 3 − too heavy 3 − Agility 3: 1 damage.',
  );
});

test('Strength 6 needs 3 or more for a boulder rated 9', () => {
  const heave = (face: number) =>
    games().give('odysseus', ACHILLES).set({ feat: 'lift', rating: 9 }, 'odysseus').roll('odysseus', face).verdict;
  expect([2, 3].map(heave)).toEqual(['Odysseus fails', 'Odysseus succeeds']);
});

test('a march is capped at 30 before the ground divides it, and rounds down', () => {
  const grounds = ['road', 'easy', 'rough', 'broken', 'rugged'] as const;
  expect(grounds.map((ground) => marchMiles({ body: 18, spirit: 18, mania: 4, roll: 1, ground }))).toEqual([
    30, 30, 15, 10, 7,
  ]);
});

test('no distance or damage goes below 0', () => {
  expect(marchMiles({ body: 3, spirit: 3, mania: 0, roll: 20, ground: 'rough' })).toBe(0);
  expect(jumpFeet({ body: 3, roll: 20, running: false })).toBe(0);
  expect(fall({ difficulty: 1, bestAbility: 6, roll: 1 })).toEqual({ damage: 0, caught: true });
  expect(blowDamage({ strength: 1, knit: 1, weaponDamage: 0, weaponStrength: 0, armour: 3, agility: 3 })).toBe(0);
});

test('only a roll under the ability catches hold', () => {
  expect(fall({ difficulty: 3, bestAbility: 5, roll: 5 })).toEqual({ damage: 3, caught: false });
  expect(fall({ difficulty: 3, bestAbility: 5, roll: 4 })).toEqual({ damage: 2, caught: true });
});

test('someone with no rival keeps every reroll', () => {
  expect(cancelEdges([{ advantages: 2, disadvantages: 1 }])).toEqual([{ advantages: 2, disadvantages: 1 }]);
  expect(cancelEdges([])).toEqual([]);
});
