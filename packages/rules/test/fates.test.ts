import { seeded } from '@wine-dark-sea/testkit/rules/moves';
import { FAILED, FULL, PINNED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { all } from '../src/engine/table';
import { placeForFates, twistedFate } from '../src/features/fates/choices';
import { legalPlacements } from '../src/model/dice/placement';
import { adviceFrom } from '../src/model/odds/counsel';
import { solve } from '../src/model/odds/solver';

const leave = (table, role) => table.on('North', 'conflict.leave-to-fates', { role });
const fatesHand = ({ table }) => all(table, 'hand').find(({ holder }) => holder === 'fates');

/** The Fates hold `role`, and the other side places as written. Their own three dice are alike, so they have no choice. */
function against(table, role, dice) {
  const other = role === 'active' ? 'resisting' : 'active';
  leave(table, role).script(dice);
  for (const seat of new Set([table.live[other].seat, 'North'])) table.ready(seat);
  return table.lock(other, dice[other]);
}

test('the Fates are ready at once and again after each change, and lock in within the command that rolls', () => {
  const table = leave(ashore().declare(), 'resisting').on('East', 'conflict.propose', {
    role: 'active',
    source: 'wily',
    dice: 1,
  });

  expect(table.live.resisting).toMatchObject({ seat: 'fates', ready: true });
  table.script(FULL).ready('East', 'North');
  expect(table.live.resisting.locked).toBe(true);
  for (const seat of ['North', 'South', null]) expect(table.seenBy(seat).table.hand.size).toBe(0);
});

test('their choice is the same whatever the other side rolled or placed', () => {
  const choices = ['6 6 6', '6 5 1', '1 1 1', '4 3 2'].flatMap((active) =>
    legalPlacements('active', active.split(' ').map(Number)).map((placement) => {
      // An absent player's dice go to the Fates after the other side has locked, so there is a placement to peep at.
      const table = ashore().declare('odysseus', 'Polites').spend('mortality', 1).roll({ active, resisting: '6 4 2' });
      table.by('East', 'conflict.lock', { roll: table.live.roll, placement }).mark('absent', 'South');
      return leave(table, 'resisting').reveal.resisting.placement;
    }),
  );

  expect(choices).toHaveLength(14);
  expect(choices).toEqual(Array(14).fill(choices[0]));
});

test('they draw each placement as often as counsel says', () => {
  const [pools, pick, draws] = [{ active: 4, resisting: 3 }, seeded(1), 20_000];
  const solution = solve(pools);
  const drawn = Array.from({ length: draws }, () =>
    JSON.stringify(placeForFates({ pick, solution: () => solution }, pools, 'resisting', [5, 3, 2])),
  );
  const advice = adviceFrom(solution, 'resisting', [5, 3, 2]);

  expect(advice.filter(({ probability }) => probability > 0.05).length).toBeGreaterThan(1);
  for (const { placement, probability } of advice)
    expect(
      Math.abs(drawn.filter((one) => one === JSON.stringify(placement)).length / draws - probability),
    ).toBeLessThan(0.012);
});

test('they never spend fate, and nobody can spend it for them', () => {
  const table = leave(ashore().declare('Cyclops', 'odysseus').spend('mortality', 2), 'resisting');

  expect(table.pools).toEqual([4, 3]);
  expect(table.refusalOn('North', 'conflict.spend', { fate: 'mortality', points: 1, toTheLast: false })).toBe(
    'The Fates never spend fate.',
  );
});

test('only the GM leaves a side to them, a present player keeps rolled dice, and a player can take their own side back', () => {
  const rolled = ashore().declare().roll(FULL);
  const table = leave(ashore().declare(), 'active');

  expect(table.refusalOn('East', 'conflict.leave-to-fates', { role: 'resisting' })).toContain('Only the GM');
  expect(rolled.refusalOn('North', 'conflict.leave-to-fates', { role: 'active' })).toBe(
    'Those dice are their player’s to place.',
  );
  expect(table.refusalOn('South', 'conflict.give-side', { role: 'active', seat: 'South' })).toContain('Only the GM');
  expect(table.on('East', 'conflict.give-side', { role: 'active', seat: 'East' }).live.active).toMatchObject({
    seat: 'East',
    ready: false,
  });
});

test('an absent player’s hand leaves their view when it goes to the Fates', () => {
  const table = leave(ashore().declare().roll(FULL).mark('absent', 'East'), 'active');

  expect(fatesHand(table).placement).not.toBeNull();
  expect(table.seenBy('East').news.changes).toContainEqual({ remove: { kind: 'hand', id: expect.any(String) } });
});

test.each([
  [4, 3, 'wanderlust'],
  [2, 5, 'mortality'],
  [1, 5, 'wanderlust'],
  [3, 3, 'mortality'],
])('at Mortality %i and Wanderlust %i their twist takes %s', (mortality, wanderlust, fate) => {
  expect(twistedFate({ mortality, wanderlust })).toBe(fate);
});

test('they add their twist as soon as the win is told, in an onlooker’s words if there are any', () => {
  const table = ashore({ odysseus: { mortality: 5, wanderlust: 3 } })
    .declare()
    .on('South', 'conflict.suggest-twist', { words: 'It rains' });
  against(table, 'resisting', { active: '6 6 1', resisting: '3 3 3' }).narrate();

  expect(table.told('passage').at(-1)).toMatchObject({ by: 'The Fates', voice: 'twist', text: 'It rains.' });
  expect([table.odysseus.scores, table.table.conflict.size]).toEqual([{ mortality: 5, wanderlust: 2 }, 0]);
});

test('the GM tells what falls to them to tell', () => {
  const table = against(ashore().declare(), 'resisting', FAILED);
  const told = { roll: table.reveal.roll, text: '', vulnerability: null };

  expect(table.refusal('East', 'conflict.narrate', told)).toBe('That is for North to do.');
  expect(table.by('North', 'conflict.narrate', told).table.conflict.size).toBe(0);
});

const tell = (table) =>
  table.by('North', 'conflict.narrate', { roll: table.reveal.roll, text: '', vulnerability: null });
const HOLDING = { active: '4 4 4', resisting: '1 4 4' };

test('they finish every hold, and in a fight only after the plea', () => {
  const hold = tell(against(ashore().declare('Cyclops', 'odysseus'), 'active', HOLDING));
  const fight = tell(against(ashore().attack('Cyclops', 'odysseus'), 'active', HOLDING));

  expect([hold.table.conflict.size, hold.notices.at(-1)]).toEqual([0, expect.stringContaining('to a full success')]);
  expect(fight.stages).toEqual({ fight: 'held' });
  fight.by('East', 'combat.plead', { conflict: 'fight', pleads: true, text: '' });
  expect(fight.live).toMatchObject({ stage: 'slaying', resisting: { seat: 'East' } });
});

test('they plead when they are beaten, and strike back when they are not', () => {
  const beaten = against(ashore().attack(), 'resisting', { active: PINNED.active, resisting: '4 4 4' }).narrate();
  const unhurt = tell(against(ashore().attack(), 'resisting', FAILED));

  expect(beaten.table.conflict.get('fight').pleaded).toBe(true);
  expect(unhurt.live).toMatchObject({ stage: 'gathering', riposte: true, active: { seat: 'fates', ready: true } });
});

test('they start their own tie again, and let another’s drop', () => {
  const own = against(ashore().declare('Cyclops', 'odysseus'), 'active', TIED).narrate();
  const others = tell(against(ashore().declare(), 'resisting', TIED));

  expect(own.live).toMatchObject({ stage: 'gathering', active: { seat: 'fates', ready: true } });
  expect(others.table.conflict.get('fight')).toMatchObject({ stage: 'open', resisting: { agrees: true } });
});

test('whether to cheat death stays with the character’s player', () => {
  const table = against(ashore().attack('Cyclops', 'odysseus'), 'resisting', { active: '6 6 6', resisting: '1 1 1' });

  expect(table.refusalOn('East', 'combat.face-death', { cheats: true })).toBeNull();
  expect(table.refusalOn('North', 'combat.face-death', { cheats: false })).not.toBeNull();
});

test('they wait out a pause, and their move does not say who lifted it', async () => {
  const table = leave(ashore().declare(), 'resisting').by('East', 'story.tell', { text: 'He draws breath.' });
  await table.by('South', 'safety.pause').byLedger('North', 'undo.rewind', { before: table.told('passage').at(-1).id });
  expect(table.live.resisting).toMatchObject({ seat: 'fates', ready: false });

  table.by('South', 'safety.lift', { pause: table.table.pause.get('pause').pause });
  expect([table.live.resisting.ready, table.table.act.size]).toEqual([true, 0]);
});

test('a tie of theirs that is called off is over, and they do not press it again', () => {
  const table = against(ashore().declare('Cyclops', 'odysseus'), 'active', TIED).narrate();

  expect(table.on('North', 'conflict.void').stages).toEqual({});
});
