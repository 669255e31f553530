import {
  declaration,
  FAILED,
  FULL,
  FULL_WITH_MOMENTUM,
  FULL_WITH_TWIST,
  PARTIAL,
  PINNED,
  placed,
  TIED,
} from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { all } from '../../src/engine/table';
import { resolveCombat } from '../../src/index';

const NEXT_ATTACK = { stage: 'waiting', riposte: true, pleaded: false, active: { character: 'Cyclops' } };
const TURNED = { active: '2 6 6', resisting: '3 1 1' };
const fight = (dice, ...sides) =>
  ashore()
    .attack(...sides)
    .conflict(dice);
const passages = (table) => table.told('passage').map(({ voice, by, text }) => [voice, by, text]);
const wounds = (table, who) => table.character(who).vulnerabilities.map(({ words }) => words);
const answerOf = (table) => table.table.conflict.get(table.list[0]);
const plead = (table, seat, pleads = true, text = '') =>
  table.by(seat, 'combat.plead', { conflict: 'fight', pleads, text });
const SLAY = { conflict: 'fight', text: '' };

describe('the combat table', () => {
  const FACES = { lost: 2, tied: 3, won: 4 };

  // The last three columns are for Narration lost, tied and won.
  test.each([
    ['lost', 'lost', 'wide', 'wide', 'turned'],
    ['lost', 'tied', 'wide', 'wide', 'turned'],
    ['lost', 'won', 'wide', 'wide', 'turned'],
    ['tied', 'lost', 'standoff', 'standoff', 'standoff'],
    ['tied', 'tied', 'standoff', 'standoff', 'standoff'],
    ['tied', 'won', 'standoff', 'standoff', 'standoff'],
    ['won', 'lost', 'wounded', 'wounded', 'wounded'],
    ['won', 'tied', 'at-mercy', 'at-mercy', 'at-mercy'],
    ['won', 'won', 'dying-curse', 'slain', 'rampage'],
  ])('Action %s and Result %s give %s, %s or %s', (action, result, ...outcomes) => {
    const read = (narration) =>
      resolveCombat({ action: FACES[action], result: FACES[result], narration }, placed('3 3 3'));

    expect(Object.values(FACES).map(read)).toEqual(outcomes);
  });

  test.each([
    ['2 6 6', '3 1 1', 'turned'],
    ['5 3 –', '4 – –', 'slain'],
    ['5 – –', '– – –', 'at-mercy'],
    ['5 3 –', '– – 1', 'dying-curse'],
  ])('%s against %s is %s', (active, resisting, outcome) => {
    expect(resolveCombat(placed(active), placed(resisting))).toBe(outcome);
  });
});

test('in a fight the stakes are always harm', () => {
  const reason = 'In a fight the stakes are always harm.';
  const stakes = { harm: false, detention: false };

  expect(ashore().refusal('East', 'conflict.declare', { ...declaration('odysseus', 'Cyclops'), combat: true })).toBe(
    reason,
  );
  expect(ashore().attack().refusalOn('East', 'conflict.amend', { goal: 'Strike', stakes })).toBe(reason);
});

test('a conflict that is no fight kills nobody, and has no plea or ransom', () => {
  const won = ashore().conflict(FULL).narrate();
  const held = ashore().conflict(PINNED).narrate();

  expect([won.reveal.combat, won.character('Cyclops').present]).toEqual([null, true]);
  expect(held.refusal('North', 'combat.plead', { ...SLAY, pleads: true })).toBe('Only the loser of a fight can plead.');
  expect(held.refusal('East', 'combat.ransom', SLAY)).toBe('Only the loser of a fight can be ransomed.');
});

describe('a blow that does not kill', () => {
  test.each([
    ['wide', FAILED, 'North'],
    ['turned', TURNED, 'East'],
  ])('is %s, and the defender has the next attack', (outcome, dice, teller) => {
    const table = fight(dice).narrate('Bronze rings.');

    expect(table.reveal.combat).toBe(outcome);
    expect(passages(table)).toEqual([['outcome', teller, 'Bronze rings.']]);
    expect(table.table.setback.size).toBe(0);
    expect(answerOf(table)).toMatchObject({
      stage: 'waiting',
      combat: true,
      goal: 'Strike down Odysseus',
      active: { character: 'Cyclops' },
      resisting: { character: 'odysseus' },
    });
  });

  test('wounds: the wound is a vulnerability, and the defender has the next attack', () => {
    const table = fight(PARTIAL).narrate('', 'blinded');

    expect(table.reveal.combat).toBe('wounded');
    expect(wounds(table, 'Cyclops')).toEqual(['blinded']);
    expect(answerOf(table).active.character).toBe('Cyclops');
  });

  test('wounds with a twist, as in any conflict', () => {
    const table = fight({ active: '6 3 5', resisting: '5 4 6' }).narrate('', 'blinded').twist('wanderlust');

    expect(table.scores('odysseus')).toEqual([6, 5]);
    expect(answerOf(table).active.character).toBe('Cyclops');
  });
});

describe('the next attack', () => {
  test('keeps the modifiers, but not the dice that were bought', () => {
    const table = ashore().attack('Cyclops', 'odysseus').spend('mortality', 1);
    table.on('East', 'conflict.propose', { role: 'resisting', source: 'wily', dice: 1 }).conflict(FAILED).narrate();

    expect(table.by('East', 'conflict.take-up', { conflict: table.list[0] }).pools).toEqual([5, 3]);
  });

  test('waits ahead of a higher status', () => {
    const table = ashore().attack('Cyclops', 'Polites').declare('odysseus', 'Cyclops', { id: 'other' });
    table.conflict({ active: '2 2 2', resisting: '5 – –' }).narrate();

    expect(answerOf(table).active.character).toBe('Polites');
    expect(table.list[1]).toBe('other');
  });

  test('comes before another by the same attacker, unless the defender breaks off', () => {
    const table = fight(FAILED).narrate();
    const again = { ...declaration('odysseus', 'Cyclops'), stakes: { harm: true, detention: false }, combat: true };

    expect(table.refusal('East', 'conflict.declare', again)).toBe('Cyclops has the next attack.');
    expect(
      table.by('North', 'conflict.void', { conflict: table.list[0] }).refusal('East', 'conflict.declare', again),
    ).toBeNull();
  });

  test('is lost to a defender who spent their last point', () => {
    const table = ashore().attack('Cyclops', 'Polites').spend('mortality', 2, true).conflict(FAILED).narrate();

    expect(table.stages).toEqual({});
    expect(table.character('Polites').lost.how).toEqual('having spent their last point');
  });
});

describe('a standoff', () => {
  const part = (table, seat, character) =>
    table.by(seat, 'conflict.drop', { conflict: 'fight', character, agrees: true });

  test('is fought on by the defender', () => {
    const table = fight(TIED).narrate();

    expect(table.reveal.combat).toBe('standoff');
    expect(table.startAgain('Cyclops').live).toMatchObject({ combat: true, active: { character: 'Cyclops' } });
  });

  test('is fought on by the attacker only once the defender has offered to part', () => {
    const table = fight(TIED).narrate();

    expect(() => table.startAgain('odysseus')).toThrow('Cyclops has the next attack.');
    expect(part(table, 'North', 'Cyclops').startAgain('odysseus').live.active.character).toBe('odysseus');
  });

  test('ends when both agree to part', () => {
    const table = part(part(fight(TIED).narrate(), 'North', 'Cyclops'), 'East', 'odysseus');

    expect(table.stages).toEqual({});
    expect(table.notices).toEqual(['The two part by agreement: “Strike”.']);
  });
});

describe('whoever is at the victor’s mercy', () => {
  const atMercy = () => fight(PINNED).narrate();

  test('may plead, once, before they are slain', () => {
    const table = atMercy();

    expect(table.reveal.combat).toBe('at-mercy');
    expect(table.refusal('East', 'hold.finish', SLAY)).toBe('Cyclops may plead first.');
    expect(passages(plead(table, 'North', true, 'Think of your son.'))).toEqual([
      ['plea', 'North', 'Think of your son.'],
    ]);
    expect(() => plead(table, 'North')).toThrow('The time for pleading has passed.');
  });

  test('may be spared at once, and then has the next attack', () => {
    const table = atMercy().by('East', 'hold.let-go', { conflict: 'fight' });

    expect(table.notices).toEqual(['Odysseus spares Cyclops.']);
    expect(all(table.table, 'conflict')).toMatchObject([NEXT_ATTACK]);
  });

  test('may be ransomed at once, and then has the next attack', () => {
    const table = atMercy().by('East', 'combat.ransom', { conflict: 'fight', text: 'Twelve rams.' });

    expect(table.notices).toEqual(['Odysseus takes a ransom for Cyclops’s life.']);
    expect(all(table.table, 'conflict')).toMatchObject([NEXT_ATTACK]);
  });

  test('may be slain after keeping silent, which gives no momentum', () => {
    const table = plead(atMercy(), 'North', false).by('East', 'hold.finish', SLAY);

    expect(table.character('Cyclops').lost.how).toEqual('slain by Odysseus');
    expect([table.stages, table.table.momentum.size]).toEqual([{}, 0]);
  });

  test('is freed when the victor is slain', () => {
    const table = ashore().attack('Cyclops', 'Polites').conflict({ active: '6 4 4', resisting: '– 4 –' }).narrate();

    expect(table.attack('odysseus', 'Cyclops', { id: 'next' }).conflict(FULL).narrate().stages).toEqual({});
  });
});

describe('a killing blow', () => {
  test('slays a figure, who leaves the field and their other conflicts', () => {
    const table = ashore().attack().declare('Cyclops', 'Polites', { id: 'other' }).conflict(FULL).narrate();

    expect(table.reveal.combat).toBe('slain');
    expect(table.character('Cyclops')).toMatchObject({
      present: false,
      lost: { fate: 'mortality', where: 'Aeaea', how: 'slain by Odysseus' },
    });
    expect([table.stages, table.table.momentum.size]).toEqual([{}, 0]);
  });

  test('does not stop the GM from recalling a figure', () => {
    const table = fight(FULL).narrate().by('North', 'figure.recall', { character: 'Cyclops' });

    expect(table.character('Cyclops')).toMatchObject({ present: true, lost: null });
  });

  test('in a rampage gives the slayer momentum', () => {
    const table = fight(FULL_WITH_MOMENTUM).narrate();

    expect(table.reveal.combat).toBe('rampage');
    expect([table.character('Cyclops').present, table.table.momentum.has('odysseus')]).toEqual([false, true]);
  });

  test('with a dying curse gives the slain their last words, which cost the slayer a point', () => {
    const table = fight(FULL_WITH_TWIST).narrate();
    expect([table.reveal.combat, table.told('loss')]).toEqual(['dying-curse', []]);

    table.twist('wanderlust', 'May he come home late.');
    expect(passages(table)).toEqual([['last-words', 'North', 'May he come home late.']]);
    expect([table.scores('odysseus'), table.character('Cyclops').present]).toEqual([[6, 5], false]);
  });

  test('drives a god from the field, with no death and no last words', () => {
    const table = ashore().figure('Ares', 'divine').attack('odysseus', 'Ares').conflict(FULL_WITH_TWIST);
    table.narrate().twist('mortality', 'I shall tell my father.');

    expect(table.character('Ares')).toMatchObject({ present: false, lost: null });
    expect([table.told('loss'), table.told('invocation')]).toEqual([[], []]);
    expect(passages(table)).toEqual([['twist', 'North', 'I shall tell my father.']]);
  });

  test('drops a mariner to Mortality 0, and the crew list keeps where and how', () => {
    const table = fight({ active: '6 6 4', resisting: '– – 4' }, 'Cyclops', 'Polites').faceDeath(false).narrate();

    expect(table.scores('Polites')).toEqual([0, 2]);
    expect(table.character('Polites').lost).toEqual({ fate: 'mortality', where: 'Aeaea', how: 'slain by Cyclops' });
  });

  test('ends the voyage when it falls on Odysseus', () => {
    const table = fight(FULL, 'Cyclops', 'odysseus').faceDeath(false).narrate();

    expect(table.voyage).toMatchObject({ phase: 'ended', ending: 'mortality' });
    expect(table.scores('odysseus')).toEqual([0, 6]);
  });
});

describe('cheating death', () => {
  const struck = (dice) => fight(dice, 'Cyclops', 'odysseus');

  test('is the defender’s choice, before the blow is told', () => {
    const table = struck(FULL);

    expect(() => table.narrate()).toThrow('Odysseus may yet cheat death.');
    expect(table.refusalOn('North', 'combat.face-death', { cheats: false })).toMatch(/East/);
  });

  test('costs one Mortality, leaves a wound, and loses the fight', () => {
    const table = struck(FULL).faceDeath(true).narrate();

    expect(table.scores('odysseus')).toEqual([5, 6]);
    expect(wounds(table, 'odysseus')).toEqual(['wounded by Cyclops']);
    expect([table.stages, table.told('invocation')]).toEqual([{}, []]);
  });

  test('leaves the momentum standing', () => {
    expect(struck(FULL_WITH_MOMENTUM).faceDeath(true).narrate().table.momentum.has('Cyclops')).toBe(true);
  });

  test('leaves the twist standing, though it is no last words', () => {
    const table = fight({ active: '6 5 1', resisting: '– – 6' }, 'odysseus', 'Polites').faceDeath(true);
    table.narrate().twist('mortality', 'The crew saw it.');

    expect([table.scores('odysseus'), table.scores('Polites')]).toEqual([
      [5, 6],
      [1, 2],
    ]);
    expect(passages(table)).toEqual([['twist', 'South', 'The crew saw it.']]);
  });

  test('takes a Mortality of 2, after whatever was spent on the roll', () => {
    const table = ashore({ odysseus: { mortality: 2 } })
      .attack('Cyclops', 'odysseus')
      .spend('mortality', 1)
      .conflict(FULL);

    expect(() => table.faceDeath(true)).toThrow('No deadly blow is falling.');
    expect(table.narrate().voyage.ending).toBe('mortality');
  });

  test.each([
    [true, 5, null],
    [false, 0, 'mortality'],
  ])('at the victor’s mercy, chosen %s, leaves Mortality %i', (cheats, mortality, ending) => {
    const table = plead(struck(PINNED).narrate(), 'East').by('North', 'hold.finish', SLAY);
    expect(table.stages).toEqual({ fight: 'slaying' });

    table.faceDeath(cheats);
    expect([table.scores('odysseus'), table.voyage.ending, table.stages]).toEqual([[mortality, 6], ending, {}]);
  });
});
