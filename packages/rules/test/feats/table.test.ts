import { foe, games, setting } from '@wine-dark-sea/testkit/rules/feats';
import { declaration } from '@wine-dark-sea/testkit/rules/samples';
import { expect, test } from 'vitest';
import { need, recordsOf } from '../../src/engine/table';
import { belongsInFile } from '../../src/game/saved-file';
import { validateSave } from '../../src/game/validate-save';
import type { TableRecord } from '../../src/model/records/index';

const race = () => games().set({ feat: 'race' }, 'odysseus', 'Cyclops');
const STAKE = { type: 'weapon', name: 'olive stake', damage: 6, strength: 7 };

test('setting a feat makes the missing sheets by status, and Odysseus has Strength 5', () => {
  const table = games();
  table.voyage.figure('Ares', 'divine');
  table.set({ feat: 'race' }, 'odysseus', 'Polites', 'Cyclops', 'Ares');
  expect(['odysseus', 'Polites', 'Cyclops', 'Ares'].map((who) => table.sheet(who).hitPoints)).toEqual([13, 9, 12, 18]);
});

test('a rolled sheet is nine d6s, and cannot be taken back', () => {
  const args = { character: 'Polites', method: 'rolled', again: false };
  const table = games().drawing([1, 2, 3, 4, 5, 6, 1, 2, 3], (voyage) => voyage.by('South', 'feat.make-sheet', args));
  expect(table.sheet('Polites')).toMatchObject({ strength: 1, agility: 3, wit: 6, esoteric: 3, hitPoints: 6 });
  expect(table.voyage.table.act.size).toBe(0);
  expect(table.voyage.refusal('South', 'feat.make-sheet', args)).toBe('That sheet has been made already.');
});

test('hit points follow Body, and wounds stay as deep', () => {
  const table = games().give('Cyclops', { hitPoints: 9 }).give('Cyclops', { strength: 18 });
  expect(table.sheet('Cyclops').hitPoints).toBe(23);
  expect(table.voyage.notices).toEqual(['North changes Cyclops’s sheet: Strength 18, hit points 23.']);
});

test.each([
  [{ agility: 7 }, 'Agility must be a whole number from 0 to 6.'],
  [{ hitPoints: 14 }, 'Hit points cannot pass Body, which is 13.'],
  [{ hitPoints: 0 }, 'Only a blow or a fall can take the last hit point.'],
  [{ weapon: 'helmet' }, 'This table has no such weapon.'],
  [{ armour: ['spear'] }, 'This table has no such armour.'],
  [{ strength: 5 }, 'Nothing has been changed.'],
])('a sheet refuses %j', (changes, reason) => {
  expect(() => games().give('odysseus', changes)).toThrow(reason);
});

test('during a feat only the GM changes an entrant’s sheet', () => {
  const args = { character: 'odysseus', changes: { stamina: 6 } };
  expect(race().voyage.refusal('East', 'feat.revise-sheet', args)).toBe(
    'During a feat, only the GM can change this sheet.',
  );
  expect(race().close().voyage.refusal('East', 'feat.revise-sheet', args)).toBeNull();
});

test('the table’s own gear counts in a blow, and leaves every sheet when it is removed', () => {
  const table = games();
  table.voyage.naming('stake').by('East', 'feat.add-gear', { piece: STAKE });
  expect(table.voyage.refusal('East', 'feat.add-gear', { piece: STAKE })).toBe('This table already has “olive stake”.');
  table.give('Cyclops', { armour: ['hides', 'helmet'] });
  table.set({ feat: 'wield' }, { character: 'odysseus', weapon: 'stake' }, foe('Cyclops')).roll('odysseus', 2);
  expect(table.told).toContain('Strength 5 + Knit 4 + olive stake 6 − too heavy 2 − armour 2 − Agility 4: 7 damage.');
  table.voyage.by('North', 'feat.remove-gear', { gear: 'stake' });
  expect(table.sheet('odysseus').weapon).toBeNull();
});

test('hit points return at the next landfall, and manias stay', () => {
  const table = games().give('odysseus', { hitPoints: 2, discord: 3 });
  table.voyage.reckon().settle();
  expect(table.sheet('odysseus').hitPoints).toBe(2);
  table.voyage.landfall('Thrinacia');
  expect(table.sheet('odysseus')).toMatchObject({ hitPoints: 13, discord: 3 });
});

test.each([
  [setting({ feat: 'race' }, 'odysseus'), 'A race needs at least two.'],
  [setting({ feat: 'pursuit' }, 'odysseus', 'Cyclops'), 'A pursuit needs one quarry, and at least one pursuer.'],
  [
    setting({ feat: 'pursuit', lead: 18 }, 'odysseus', foe('Cyclops')),
    'The lead that escapes must be more than the lead at the start.',
  ],
  [setting({ feat: 'stalk' }, 'odysseus'), 'A stalk needs one stalker and one quarry.'],
  [setting({ feat: 'wield' }, 'odysseus'), 'Choose who is struck at.'],
  [setting({ feat: 'climb' }), 'Choose who attempts it.'],
  [setting({ feat: 'climb' }, 'Nobody'), 'There is no such character.'],
])('a feat that cannot be played is refused (%#)', (args, reason) => {
  expect(games().voyage.refusal('North', 'feat.begin', args)).toBe(reason);
});

test('a doubled click is refused, while rivals may roll at the same instant', () => {
  const table = race();
  const [own, other] = ['odysseus', 'Cyclops'].map((who) => ({ ...table.turn(who), target: null }));
  table.voyage.by('East', 'feat.roll', own).by('North', 'feat.roll', other);
  expect(table.voyage.refusal('East', 'feat.roll', own)).toBe('That turn has been taken.');
});

test('the GM rolls for a player only when they are absent', () => {
  const table = race();
  const args = { ...table.turn('odysseus'), target: null };
  expect(table.voyage.refusal('North', 'feat.roll', args)).toBe('That is for East to do.');
  expect(table.voyage.mark('absent', 'East').refusal('North', 'feat.roll', args)).toBeNull();
});

test('a figure who is dismissed drops out, and their sheet goes when they are forgotten', () => {
  const table = race();
  table.voyage
    .by('North', 'figure.dismiss', { character: 'Cyclops' })
    .by('North', 'figure.forget', { character: 'Cyclops' });
  expect([table.verdict, table.voyage.table.bodySheet.has('Cyclops')]).toEqual(['Odysseus wins', false]);
});

test('opposed rolls wait for a feat, which the GM may call off', () => {
  const table = race();
  expect(table.voyage.refusal('East', 'conflict.declare', declaration('odysseus', 'Cyclops'))).toBe(
    'Finish the feat first.',
  );
  expect(table.close().told).toEqual(['The feat is called off']);
});

test('the GM may turn each failure into one vulnerability', () => {
  const table = race().roll('odysseus', 19).roll('Cyclops', 2);
  const mark = (character: string) =>
    table.voyage.by('North', 'feat.mark-failure', { contest: table.feat.contest, character, words: 'a stitch' });
  expect(() => mark('Cyclops')).toThrow('Cyclops has no failure to answer for.');
  expect(mark('odysseus').odysseus.vulnerabilities).toMatchObject([{ words: 'a stitch' }]);
  expect(() => mark('odysseus')).toThrow('Odysseus has no failure to answer for.');
});

test('setting a feat can be taken back, and a roll cannot', async () => {
  const { voyage } = race();
  await voyage.byLedger('North', 'undo.take-back', { act: need(voyage.table, 'act').act });
  expect([voyage.table.feat.size, voyage.table.bodySheet.size]).toEqual([0, 0]);
  expect(race().roll('odysseus', 3).voyage.table.act.size).toBe(0);
});

test.each<[string, (record: TableRecord) => TableRecord[]]>([
  ['does not match its contest', (record) => (record.kind === 'feat' ? [] : [record])],
  ['no sheet', (record) => (record.kind === 'bodySheet' ? [] : [record])],
  ['belongs to nobody', (record) => (record.id === 'Cyclops' && record.kind === 'character' ? [] : [record])],
  ['more hit points than Body', (record) => [record.kind === 'bodySheet' ? { ...record, hitPoints: 30 } : record]],
  ['at least two', (record) => [record.kind === 'feat' ? { ...record, entrants: record.entrants.slice(1) } : record]],
])('a saved feat is refused for “%s”', (fault, damage) => {
  const { table, limits } = race().voyage;
  const records = recordsOf(table).filter((record) => belongsInFile(record));
  expect(validateSave({ records, owner: null }, limits)).toBeNull();
  expect(validateSave({ records: records.flatMap(damage), owner: null }, limits).text).toContain(fault);
});
