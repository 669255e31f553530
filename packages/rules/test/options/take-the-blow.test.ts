import { FULL, FULL_WITH_TWIST } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const options = ['take-the-blow'];
const twisted = (table = ashore({ options })) => table.conflict(FULL_WITH_TWIST).narrate().twist('mortality');
const pass = (table, mariner) => table.answer('option.pass-blow', { mariner });
const both = (table) => [table.scores('odysseus'), table.scores('Polites')];

test('a mariner can be made to lose the point that a twist would cost Odysseus', () => {
  expect(both(pass(twisted(), 'Polites'))).toEqual([
    [6, 6],
    [1, 2],
  ]);
});

test('Odysseus can bear it himself', () => {
  expect(both(pass(twisted(), null))).toEqual([
    [5, 6],
    [2, 2],
  ]);
});

test('a mariner can pay for his cheating death, though the wound is his', () => {
  const table = pass(ashore({ options }).attack('Cyclops', 'odysseus').conflict(FULL).faceDeath(true), 'Polites');

  expect(both(table.narrate())).toEqual([
    [6, 6],
    [1, 2],
  ]);
  expect(table.odysseus.vulnerabilities).toMatchObject([{ words: 'wounded by Cyclops' }]);
});

test('the blow can take a mariner’s last point', () => {
  const table = pass(twisted(ashore({ options }).correct('Polites', 'mortality', 1)), 'Polites');

  expect(table.character('Polites').lost).toEqual({
    fate: 'mortality',
    where: 'Aeaea',
    how: 'taking a blow for Odysseus',
  });
});

test('there is nothing to choose when the twist would cost him nothing, or falls on a mariner', () => {
  expect(twisted(ashore({ options, odysseus: { mortality: 1 } })).owed).toEqual([]);
  expect(both(twisted(ashore({ options }).declare('Polites')))).toEqual([
    [6, 6],
    [1, 2],
  ]);
});

test('the game does not roll or reckon until his player has chosen', () => {
  const table = twisted();

  expect(table.refusal('South', 'option.pass-blow', { debt: table.debt.id, mariner: null })).toBe(
    'That is for East to choose.',
  );
  expect(() => table.reckon()).toThrow('East has a choice to make first.');
  expect(() => table.declare().ready('North')).toThrow('East has a choice to make first.');
});

test('while the option is off he pays at once', () => {
  const table = twisted(ashore());

  expect([table.owed, table.scores('odysseus')]).toEqual([[], [5, 6]]);
});
