import { FULL } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { withSlots } from '../../src/lib';
import { BASICS } from '../../src/model';
import { invocationWords } from '../../src/model/records/fate';

const INVOCATIONS = BASICS.of('en').invocations.map((words) => (name) => withSlots(words, { name }, 'en'));
const slain = () =>
  ashore().attack('odysseus', 'Polites').conflict({ active: '6 6 4', resisting: '– – 4' }).faceDeath(false).narrate();
const rewording = (table) => ({ death: table.told('invocation')[0].death, words: 'He rowed well.' });

test('at least twenty different invocations each take the name and epithet', () => {
  const lines = INVOCATIONS.map((invoke) => invoke('Odysseus, sacker of cities'));

  expect(new Set(lines).size).toBeGreaterThanOrEqual(20);
  for (const line of lines) expect(line).toMatch(/Odysseus, sacker of cities[,.]/);
});

test('an invocation has room for the longest name and epithet', () => {
  for (const invoke of INVOCATIONS)
    expect(invocationWords.safeParse(invoke('x'.repeat(60 + 2 + 80))).success).toBe(true);
});

test('a death is marked by an invocation, which the slayer’s player may replace', () => {
  const table = slain();
  expect(table.told('invocation')).toMatchObject([{ name: 'Polites', words: INVOCATIONS[0]('salt-stained Polites') }]);
  expect(table.refusal('South', 'death.reword-invocation', rewording(table))).toMatch(/East/);

  table.by('East', 'death.reword-invocation', rewording(table));
  expect(table.news.entries).toMatchObject([{ kind: 'invocation', ...rewording(table) }]);
});

test('the invocation for a death outside a fight is the GM’s to replace', () => {
  const table = ashore().correct('Polites', 'mortality', 0);

  expect(table.refusal('East', 'death.reword-invocation', rewording(table))).toMatch(/North/);
  expect(table.refusal('North', 'death.reword-invocation', rewording(table))).toBeNull();
});

test('whoever stays behind has no invocation', () => {
  expect(ashore().correct('Polites', 'wanderlust', 0).told('invocation')).toEqual([]);
});

test.each([
  ['roll', (table) => table.declare().roll(FULL)],
  ['landfall', (table) => table.reckon().settle().landfall('Noon')],
])('an invocation is final after the next %s', (_, moveOn) => {
  const table = moveOn(slain());

  expect(table.refusal('East', 'death.reword-invocation', rewording(table))).toBe(
    'The story has moved on from that death.',
  );
});
