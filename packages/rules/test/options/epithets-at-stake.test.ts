import { epithet, FAILED, FULL, PARTIAL, PINNED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const options = ['epithets-at-stake'];
const staked = () =>
  ashore({ options }).declare('Cyclops', 'odysseus').on('North', 'option.stake-epithet', { epithet: 'wily' });
const won = () => staked().conflict(FULL).narrate();
const rewrite = (table, epithet) => table.answer('option.rewrite-epithet', { epithet });
const words = (table) => table.odysseus.epithets.map(({ words }) => words);
const trait = (text) => ({ text, advantage: false });

test('a full success erases the epithet, rewords it or lets it stand', () => {
  expect(words(rewrite(won(), null))).toEqual(['honey-tongued', 'grey as the gull']);
  expect(words(rewrite(won(), epithet('foolish')))).toEqual(['foolish', 'honey-tongued', 'grey as the gull']);
  expect(rewrite(won(), epithet('wily')).notices).toEqual(['The name stands: wily Odysseus (+ quick).']);
});

test('the winner’s player chooses', () => {
  const table = won();

  expect(table.refusal('East', 'option.rewrite-epithet', { debt: table.debt.id, epithet: null })).toBe(
    'That is for North to choose.',
  );
});

test('a partial success rewrites one trait, and nothing else', () => {
  const table = staked().conflict(PARTIAL).narrate('', 'shamed');
  const withTraits = (...texts) => ({ ...epithet('wily'), traits: texts.map(trait) });

  for (const next of [null, epithet('foolish')]) expect(() => rewrite(table, next)).toThrow('and not the epithet.');
  expect(() => rewrite(table, withTraits('slow', 'vain'))).toThrow('A partial success rewrites only one trait.');
  expect(rewrite(table, withTraits('slow')).odysseus.epithets[0]).toMatchObject({
    id: 'wily',
    traits: [trait('slow')],
  });
});

test('a failure changes nothing', () => {
  const table = staked().conflict(FAILED).narrate();

  expect([table.owed, table.table.wager.size]).toEqual([[], 0]);
});

test('the epithet stays at stake through a tie and a hold', () => {
  const table = staked().conflict(TIED).startAgain('Cyclops').conflict(PINNED).narrate();
  expect(table.owed).toEqual([]);

  expect(table.by('North', 'hold.finish', { conflict: 'fight', text: '' }).debt.owing).toEqual({
    type: 'epithet',
    owner: 'odysseus',
    epithet: 'wily',
    whole: true,
  });
});

test('either side’s epithet can be at stake, but nobody else’s', () => {
  const table = ashore({ options }).declare();
  const bystander = table.character('Polites').epithets[0].id;

  expect(table.refusalOn('East', 'option.stake-epithet', { epithet: 'wily' })).toBeNull();
  expect(table.refusalOn('East', 'option.stake-epithet', { epithet: bystander })).toBe(
    'That is not an epithet of either side.',
  );
});

test('changing the stakes clears the others’ readiness', () => {
  expect(staked().ready('East').on('North', 'option.stake-epithet', { epithet: null }).readiness).toEqual([]);
});
