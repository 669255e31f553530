import { declaration, epithet } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';

describe('landfall', () => {
  const aeaea = { name: 'Aeaea', text: 'Smoke rises from the woods.' };

  test('the GM names and describes the island', () => {
    const table = atSea();
    expect(table.refusal('East', 'island.landfall', aeaea)).toBe('Only the GM can make landfall.');
    table.by('North', 'island.landfall', aeaea);

    expect(table.voyage.phase).toBe('island');
    expect(table.news.entries).toMatchObject([{ kind: 'landfall', order: 1, by: 'North', ...aeaea }]);
  });

  test('is made only from the sea', () => {
    expect(inPort().refusal('North', 'island.landfall', aeaea)).toBe(
      'That cannot be done now. The ship has not sailed yet.',
    );
    expect(ashore().refusal('North', 'island.landfall', aeaea)).toBe(
      'That cannot be done now. The ship is at an island.',
    );
  });

  test('anyone may add to the story in free play', () => {
    expect(ashore().by('South', 'story.tell', { text: 'We wade in.' }).news.entries).toMatchObject([
      { kind: 'passage', voice: 'free', by: 'South', text: 'We wade in.' },
    ]);
  });
});

describe('figures', () => {
  const cyclops = { character: 'Cyclops' };
  const sheet = { name: 'Circe', status: 'divine', epithets: [{ ...epithet('fair-haired'), traits: [] }] };

  test('the GM makes a figure from a name, a status and any epithets, and it has no scores', () => {
    const table = ashore().naming('Circe').by('North', 'figure.add', { sheet });

    expect(table.notices).toEqual(['Enter fair-haired Circe (divine).']);
    expect(table.character('Circe')).not.toHaveProperty('scores');
    expect(table.refusal('East', 'figure.add', { sheet })).toBe('Only the GM can bring figures on and off.');
  });

  test('a figure that has left the scene cannot be fought', () => {
    const table = ashore().by('North', 'figure.dismiss', cyclops);

    expect(table.refusal('East', 'conflict.declare', declaration('odysseus', 'Cyclops'))).toBe(
      'Cyclops is not on this island.',
    );
  });

  test('a figure cannot leave while it is in a conflict', () => {
    expect(ashore().declare().refusal('North', 'figure.dismiss', cyclops)).toBe('Cyclops is still in a conflict.');
  });

  test('a later GM can bring a figure back, vulnerabilities and all', () => {
    const table = ashore().by('North', 'sheet.add-vulnerability', { ...cyclops, words: 'blind' });
    expect(table.reckon().settle().landfall('Ogygia').cast.Cyclops).toBeUndefined();

    expect(table.by('East', 'figure.recall', cyclops).character('Cyclops')).toMatchObject({
      present: true,
      seat: 'East',
      vulnerabilities: [{ words: 'blind' }],
    });
  });

  test('forgetting a figure that has left makes room under the host’s limit', () => {
    const table = ashore().figure('Ram', 'mortal');
    table.limits = { ...table.limits, figures: 2 };
    expect(table.refusal('North', 'figure.add', { sheet })).toBe(
      'A voyage holds at most 2 figures. Forget an earlier one first.',
    );
    expect(table.refusal('North', 'figure.forget', cyclops)).toBe('Cyclops must leave the scene first.');
    table.by('North', 'figure.dismiss', cyclops).by('North', 'figure.forget', cyclops);

    expect(table.refusal('North', 'figure.add', { sheet })).toBeNull();
  });
});
