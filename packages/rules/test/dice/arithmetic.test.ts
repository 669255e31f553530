import { placed } from '@wine-dark-sea/testkit/rules/samples';
import { describe, expect, test } from 'vitest';
import { legalPlacements, poolSize, resolveConflict } from '../../src/index';

describe('the size of a pool', () => {
  test.each([
    ['mortal', 3, 1],
    ['hero', 4, 3],
    ['divine', 5, 5],
  ])('a %s character rolls %i when active and %i when resisting', (status, active, resisting) => {
    expect(poolSize({ role: 'active', status, modifier: 0, pointsSpent: 0 })).toBe(active);
    expect(poolSize({ role: 'resisting', status, modifier: 0, pointsSpent: 0 })).toBe(resisting);
  });

  test('an active pool is at least 1, and a resisting pool at least 0', () => {
    expect(poolSize({ role: 'active', status: 'hero', modifier: -9, pointsSpent: 0 })).toBe(1);
    expect(poolSize({ role: 'resisting', status: 'hero', modifier: -9, pointsSpent: 0 })).toBe(0);
  });

  test('a point buys two dice after the floor', () => {
    expect(poolSize({ role: 'resisting', status: 'mortal', modifier: -2, pointsSpent: 1 })).toBe(2);
    expect(poolSize({ role: 'resisting', status: 'hero', modifier: 1, pointsSpent: 3 })).toBe(10);
  });
});

describe('legal placements', () => {
  test.each([
    ['active', [2, 6, 1, 6, 4], ['6 6 4', '6 4 6', '4 6 6']],
    ['active', [1, 2, 3], ['1 2 3', '1 3 2', '2 1 3', '2 3 1', '3 1 2', '3 2 1']],
    ['active', [5, 5, 5, 5], ['5 5 5']],
    ['active', [5, 3], ['5 3 –', '3 5 –']],
    ['active', [4], ['4 – –']],
    ['resisting', [5, 3], ['5 3 –', '3 5 –', '5 – 3', '3 – 5', '– 5 3', '– 3 5']],
    ['resisting', [2, 2], ['2 2 –', '2 – 2', '– 2 2']],
    ['resisting', [4], ['4 – –', '– 4 –', '– – 4']],
    ['resisting', [], ['– – –']],
  ])('the %s side that rolled %j may place %j', (role, rolled, ways) => {
    const placements = legalPlacements(role, Object.freeze(rolled));

    expect(placements).toHaveLength(ways.length);
    expect(placements).toEqual(expect.arrayContaining(ways.map(placed)));
  });
});

describe('the reveal', () => {
  const FACE = { won: 5, tied: 4, lost: 3 };

  test.each([
    ['won', 'won', 'won', 'full', 'active', false, true],
    ['won', 'won', 'tied', 'full', 'active', false, false],
    ['won', 'won', 'lost', 'full', 'active', true, false],
    ['won', 'tied', 'won', 'pinned', 'active', false, false],
    ['won', 'tied', 'tied', 'pinned', 'active', false, false],
    ['won', 'tied', 'lost', 'pinned', 'active', true, false],
    ['won', 'lost', 'won', 'partial', 'active', false, false],
    ['won', 'lost', 'tied', 'partial', 'active', false, false],
    ['won', 'lost', 'lost', 'partial', 'active', true, false],
    ['tied', 'won', 'won', 'unresolved', 'active', false, false],
    ['tied', 'won', 'tied', 'unresolved', 'resisting', false, false],
    ['tied', 'won', 'lost', 'unresolved', 'resisting', false, false],
    ['tied', 'tied', 'won', 'unresolved', 'active', false, false],
    ['tied', 'tied', 'tied', 'unresolved', 'resisting', false, false],
    ['tied', 'tied', 'lost', 'unresolved', 'resisting', false, false],
    ['tied', 'lost', 'won', 'unresolved', 'active', false, false],
    ['tied', 'lost', 'tied', 'unresolved', 'resisting', false, false],
    ['tied', 'lost', 'lost', 'unresolved', 'resisting', false, false],
    ['lost', 'won', 'won', 'failed', 'active', false, false],
    ['lost', 'won', 'tied', 'failed', 'resisting', false, false],
    ['lost', 'won', 'lost', 'failed', 'resisting', false, false],
    ['lost', 'tied', 'won', 'failed', 'active', false, false],
    ['lost', 'tied', 'tied', 'failed', 'resisting', false, false],
    ['lost', 'tied', 'lost', 'failed', 'resisting', false, false],
    ['lost', 'lost', 'won', 'failed', 'active', false, false],
    ['lost', 'lost', 'tied', 'failed', 'resisting', false, false],
    ['lost', 'lost', 'lost', 'failed', 'resisting', false, false],
  ])('Action %s, Result %s, Narration %s: %s, told by the %s side', (action, result, narration, ...expected) => {
    const [outcome, narrator, twist, momentum] = expected;
    const active = { action: FACE[action], result: FACE[result], narration: FACE[narration] };

    expect(resolveConflict(active, placed('4 4 4'))).toEqual({ outcome, narrator, twist, momentum });
  });

  test.each([
    ['6 3 5', '5 4 6', 'partial', 'active', true, false],
    ['5 3 –', '4 – –', 'full', 'active', false, false],
    ['2 6 6', '3 1 1', 'failed', 'active', false, false],
    ['4 6 1', '4 1 2', 'unresolved', 'resisting', false, false],
    ['1 – –', '– – –', 'pinned', 'active', false, false],
    ['1 1 1', '– – –', 'full', 'active', false, true],
    ['1 – –', '– – 1', 'pinned', 'active', true, false],
  ])('%s against %s is %s, told by the %s side', (active, resisting, outcome, narrator, twist, momentum) => {
    expect(resolveConflict(placed(active), placed(resisting))).toEqual({ outcome, narrator, twist, momentum });
  });
});
