import { declaration, FAILED, FULL, PARTIAL, PINNED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';

const hold = { conflict: 'fight' };
const finish = { ...hold, text: '' };
const held = () => ashore().declare('Cyclops', 'odysseus').conflict(PINNED).narrate();

describe('a hold', () => {
  test('keeps the captive from acting or helping', () => {
    const pinned = 'Odysseus is pinned, and cannot disengage.';
    const table = held().declare('Polites', 'Cyclops', { id: 'other' });

    expect(table.refusal('East', 'conflict.declare', declaration('odysseus', 'Polites'))).toBe(pinned);
    expect(table.refusalOn('East', 'conflict.help', { role: 'active', source: 'odysseus' })).toBe(pinned);
  });

  test('must be finished or let go before the captor does anything else', () => {
    expect(held().refusal('North', 'conflict.declare', declaration('Cyclops', 'Polites'))).toBe(
      'Cyclops must first finish the hold, or let go.',
    );
  });

  test('becomes a full success without a roll, and without momentum', () => {
    const table = ashore().conflict({ active: '6 4 6', resisting: '3 4 1' }).narrate();
    expect(table.refusal('North', 'hold.finish', finish)).toBe('That is for East to do.');
    table.by('East', 'hold.finish', finish);

    expect(table.notices).toEqual(['Odysseus presses on against Cyclops, to a full success: “Get past”.']);
    expect(table.stages).toEqual({});
    expect(table.table.momentum.size).toBe(0);
  });

  test('that is let go keeps the captor’s words', () => {
    const table = held().by('North', 'hold.let-go', { ...hold, text: 'He opens his fist.' });
    expect(table.entries.at(-1)).toMatchObject({ kind: 'passage', seat: 'North', text: 'He opens his fist.' });
  });

  test('may be let go, by the captor alone', () => {
    const table = held();
    expect(table.refusal('East', 'hold.let-go', hold)).toBe('That is for North to do.');

    expect(table.by('North', 'hold.let-go', hold).notices).toEqual(['Cyclops lets Odysseus go.']);
    expect(table.refusal('East', 'conflict.declare', declaration('odysseus', 'Cyclops'))).toBeNull();
  });
});

describe('a rescue', () => {
  const allow = { ...hold, ally: 'Polites' };
  const rescuing = () => held().naming('rescue').by('North', 'hold.allow-rescue', allow);

  test('is the GM’s to allow, and sets an ally against the captor', () => {
    expect(held().refusal('South', 'hold.allow-rescue', allow)).toBe('Only the GM can allow a rescue.');
    expect(held().refusal('North', 'hold.allow-rescue', { ...hold, ally: 'odysseus' })).toBe(
      'Odysseus is pinned, and cannot disengage.',
    );
    expect(ashore().conflict(FULL).refusal('North', 'hold.allow-rescue', allow)).toBe(
      'Nobody is pinned in that conflict.',
    );
    expect(rescuing().live).toMatchObject({ active: { character: 'Polites' }, resisting: { character: 'Cyclops' } });
  });

  test('comes before the captor’s finish, even when it is allowed while the pin is being told', () => {
    const table = ashore().conflict(PINNED).naming('rescue').by('North', 'hold.allow-rescue', allow).narrate();

    expect(table.refusal('East', 'hold.finish', finish)).toBe('An ally is trying to break the hold. That comes first.');
  });

  test('breaks the hold with a full success', () => {
    const table = rescuing().conflict(FULL).narrate();

    expect(table.notices).toEqual(['Polites breaks the hold on Odysseus.']);
    expect(table.stages).toEqual({});
  });

  test.each([
    ['a failure', FAILED, null],
    ['a partial success', PARTIAL, 'stung'],
  ])('is over after %s, and there is no second', (_, dice, vulnerability) => {
    const table = rescuing().conflict(dice).narrate('', vulnerability);

    expect(table.stages).toEqual({ fight: 'held' });
    expect(table.refusal('North', 'hold.allow-rescue', { ...hold, ally: 'Elpenor' })).toBe(
      'An ally has already had the one chance to break this hold.',
    );
    expect(table.refusal('North', 'hold.finish', finish)).toBeNull();
  });

  test('goes on after a tie', () => {
    const table = rescuing().conflict(TIED).narrate();
    expect(table.stages).toEqual({ fight: 'held', rescue: 'open' });

    expect(table.startAgain('Polites', 'rescue').conflict(FULL).narrate().stages).toEqual({});
  });

  test('that pins the captor breaks the hold once it is finished', () => {
    const table = rescuing().conflict(PINNED).narrate();

    expect(table.by('South', 'hold.finish', { conflict: 'rescue', text: '' }).stages).toEqual({});
  });

  test('that is voided does not use up the one chance', () => {
    const table = rescuing().on('North', 'conflict.void');

    expect(table.refusal('North', 'hold.allow-rescue', { ...hold, ally: 'Elpenor' })).toBeNull();
  });

  test('is called off when the captor lets go', () => {
    expect(rescuing().by('North', 'hold.let-go', hold).stages).toEqual({});
  });

  test('is called off when the captive leaves the voyage', () => {
    const table = ashore().declare('Cyclops', 'Elpenor').conflict({ active: '6 4 4', resisting: '– 4 –' });
    table.by('North', 'hold.allow-rescue', allow).narrate();

    expect(table.correct('Elpenor', 'mortality', 0).stages).toEqual({});
  });
});
