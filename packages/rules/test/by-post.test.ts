import { FAILED, FULL, FULL_WITH_TWIST, PARTIAL, placed, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { deadlinesOf, nextAlarmOf } from '../src/features/pace/clocks.queries';
import { commitmentOf } from '../src/model';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const waits = ({ table }) => deadlinesOf(table).map(({ seat, need }) => `${seat} ${need}`);
const dueOf = ({ table }, seat) => table.clock.get(seat)?.due;
const tell = (game, seat) => game.by(seat, 'story.tell', { text: 'On.' });
const byPost = (setup) => ashore(setup).byPost();
const declared = (game = byPost(), terms = {}) => game.declare('odysseus', 'Cyclops', { ready: true, ...terms });
const lock = (game, role, dice, pressOn) =>
  game.by(game.live[role].seat, 'conflict.lock', { roll: game.live.roll, placement: placed(dice[role]), pressOn });

describe('the pace', () => {
  test('is from five seconds to a week, and live again with null', () => {
    const game = ashore();
    for (const seconds of [4, 604_801, 1.5])
      expect(game.refusal('North', 'voyage.set-pace', { seconds })).toContain('a whole number from 5 to 604800');

    expect(game.byPost(43_200).notices).toEqual(['North sets the pace: by post, with 12 hours for each move.']);
    expect(deadlinesOf(game.table)).toEqual([{ seat: 'North', need: 'lead', due: 12 * HOUR }]);
    game.by('North', 'voyage.set-pace', { seconds: null });
    expect([nextAlarmOf(game.table), game.table.clock.size]).toEqual([null, 0]);
  });

  test('can change in the middle of a roll', () => {
    const game = ashore().declare().roll(FULL).byPost();
    expect([dueOf(game, 'East'), dueOf(game, 'North')]).toEqual([DAY, DAY]);
  });
});

test('being offline costs no roll, character, pledge or turn as GM', () => {
  const game = byPost().mark('absent', 'East', 'South').declare('Cyclops', 'odysseus').ready('North');
  expect(game.readiness).toEqual(['active', 'gm']);
  expect(game.refusal('North', 'character.lend', { from: 'East' })).toContain('has missed two deadlines');
  expect(game.mark('absent', 'North').refusal('East', 'gm.take', { from: 'North' })).toContain('two deadlines');

  game.on('North', 'conflict.void').reckon().by('North', 'reckoning.done', { done: true });
  expect(waits(game)).toEqual(['East pledge', 'South pledge']);
  game.settle();
  expect([game.gm, game.cast.odysseus]).toEqual(['East', 'South']);
});

describe('few visits', () => {
  test('a conflict between two players is revealed in three, whatever dice the second adds', () => {
    const game = byPost().declare('Polites', 'odysseus', { ready: true, commitment: commitmentOf('A'.repeat(32)) });
    game.on('East', 'conflict.propose', { role: 'resisting', source: 'wily', dice: 1 });
    expect(waits(game)).toEqual(['East say-ready']);

    game.script(FULL).ready('East').lock('resisting', FULL.resisting);
    expect(waits(game)).toEqual(['South lock-in']);
    expect(game.lock('active', FULL.active).live.stage).toBe('revealed');
  });

  test('a side that loses a die is asked again', () => {
    const game = declared(byPost(), { sources: ['wily'] });
    game.on('North', 'conflict.rule', { role: 'active', source: 'wily', allowed: false });
    expect(game.readiness).not.toContain('active');
  });

  test('a tie is rolled again at once if both have left word, and that word is secret until then', () => {
    const game = lock(declared().roll(TIED), 'active', TIED, true);
    expect(JSON.stringify([...game.seenBy('North').news.changes])).not.toContain('pressOn');

    lock(game.script(FULL), 'resisting', TIED, true);
    expect(game.told('roll')).toHaveLength(1);
    expect(waits(game)).toEqual(['East lock-in', 'North lock-in']);
  });

  test.each(['active', 'resisting'])('if only the %s side has left word, the other is awaited', (role) => {
    const game = declared().roll(TIED);
    for (const side of ['active', 'resisting']) lock(game, side, TIED, side === role);
    expect(deadlinesOf(game.table).map(({ seat }) => seat)).toEqual([role === 'active' ? 'North' : 'East']);
  });

  test('the spotlight goes round, starting from the GM', () => {
    const game = atSea({ players: 4 }).byPost().landfall();
    const turns = Array.from({ length: 6 }, () => {
      const [{ seat }] = deadlinesOf(game.table);
      tell(game, seat);
      return seat;
    });
    expect(turns).toEqual(['North', 'East', 'South', 'West', 'North', 'East']);
  });

  test('the last to answer settles the reckoning, unless a consent is wanting', () => {
    const finish = (game) => game.seats.reduce((_, seat) => game.by(seat, 'reckoning.done', { done: true }), game);
    expect(finish(byPost().reckon()).voyage.phase).toBe('sea');

    const doubtful = finish(
      byPost({ odysseus: { mortality: 1 } })
        .reckon()
        .pledge('East', 'odysseus', 'mortality', -1),
    );
    expect(waits(doubtful)).toEqual(['North consent', 'East consent', 'South consent']);
    doubtful.by('North', 'reckoning.consent', {
      seat: 'North',
      character: 'odysseus',
      fate: 'mortality',
      agrees: false,
    });
    expect(waits(doubtful.consent('odysseus', 'mortality', 'East'))).toEqual(['South consent']);
    expect([doubtful.miss().voyage.phase, doubtful.scores('odysseus')[0]]).toEqual(['sea', 1]);
  });
});

describe('a deadline', () => {
  test('comes after a reminder, and then the Fates place the late hand', () => {
    const game = declared().roll(FULL).lock('active', FULL.active).wait();
    expect([game.now, game.table.clock.get('North').reminded, game.live.stage]).toEqual([18 * HOUR, true, 'placing']);

    game.wait();
    expect(game.now).toBe(DAY);
    expect(game.notices).toEqual(['North’s time has run out, so the Fates place their dice.']);
    expect([game.live.stage, game.cast.Cyclops, game.gm]).toEqual(['revealed', 'North', 'North']);
  });

  test('is not put off by telling the story, and a private command does not touch it', () => {
    const game = declared().roll(FULL);
    game.now = HOUR;
    expect(dueOf(tell(game, 'East'), 'East')).toBe(DAY);
    expect(game.by('East', 'note.write', { text: 'Hm.' }).seenBy('South').news.changes).toEqual([]);
  });

  test.each([
    ['making the crew', () => inPort(2).byPost(), ['North set-sail']],
    ['a landfall', () => atSea().byPost(), ['East make-landfall']],
    ['leading', () => byPost(), ['East answer-question']],
    ['rolling', () => declared().script(FULL), ['East lock-in', 'North lock-in']],
    ['a narration', () => byPost().conflict(FAILED), ['South answer-question']],
    ['a twist', () => byPost().conflict(FULL_WITH_TWIST).narrate(), ['South answer-question']],
  ])('missed at %s lets play go on', (_, play, next) => {
    expect(waits(play().miss())).toEqual(next);
  });

  test('missed at a partial success still leaves a vulnerability', () => {
    expect(byPost().conflict(PARTIAL).miss().character('Cyclops').vulnerabilities).toHaveLength(1);
  });

  test('missed twice running passes a player over, until they move', () => {
    const game = byPost().declare('Cyclops', 'odysseus', { ready: true }).script(FULL).miss();
    expect(game.refusal('South', 'character.lend', { from: 'East' })).not.toBeNull();
    game.lock('active', FULL.active).miss();
    expect(game.refusal('South', 'character.lend', { from: 'East' })).toBeNull();

    expect(tell(game, 'East').notices).toEqual(['East is back.']);
    expect(game.table.absence.size).toBe(0);
  });

  test('that passed while the server was down gives a new reminder, and time to answer it', () => {
    const game = byPost().wait();
    game.now = 3 * DAY;
    expect([game.wait().notices, dueOf(game, 'North')]).toEqual([[], 3 * DAY + 6 * HOUR]);
  });

  test('stands still in a pause, and starts afresh without saying who lifted it', () => {
    const game = byPost().by('North', 'safety.pause');
    expect(nextAlarmOf(game.table)).toBeNull();
    game.now = 3 * DAY;
    game.by('North', 'safety.lift', { pause: game.table.pause.get('pause').pause });
    expect(game.table.clock.get('North')).toMatchObject({ due: 4 * DAY, known: false });
  });

  test('never ends the voyage', () => {
    const game = byPost({ players: 2, odysseus: { mortality: 1 } })
      .reckon()
      .pledge('East', 'odysseus', 'mortality', -1);
    game.consent('odysseus', 'mortality', 'North', 'East').by('East', 'reckoning.done', { done: true });
    while (nextAlarmOf(game.table) !== null) game.wait();

    expect(waits(game)).toEqual(['East cover', 'North apply-pledges']);
    expect(game.by('East', 'gm.take', { from: 'North' }).settle().voyage.phase).toBe('ended');
  });
});

test('a table where nobody answers goes to sleep, and wakes at the next move with nobody passed over', () => {
  const game = byPost().miss().miss().miss();
  expect(game.notices.at(-1)).toBe('Nobody has answered, so the voyage sleeps until someone does.');
  expect([nextAlarmOf(game.table), game.voyage.phase]).toEqual([null, 'island']);

  expect(tell(game, 'South').notices).toEqual(['South wakes the voyage.']);
  expect([game.table.absence.size, dueOf(game, 'North')]).toEqual([0, 4 * DAY]);
});

test('a player who is away is passed over, and their time counts from their return', () => {
  const game = byPost().by('East', 'seat.set-away', { until: 5 * DAY });
  expect(game.notices).toEqual(['East will be away for 5 days.']);
  expect(waits(tell(game, 'North'))).toEqual(['South answer-question']);

  expect(dueOf(game.declare('Polites', 'odysseus', { ready: true }), 'East')).toBe(6 * DAY);
  expect([game.wait().notices, game.now, dueOf(game, 'East')]).toEqual([['East is back.'], 5 * DAY, 6 * DAY]);
});

test('it does not sleep until the players who missed nothing have had their move', () => {
  const game = inPort().byPost().by('East', 'crew.fill', { own: true }).miss().miss();
  expect([waits(game), game.table.pace.get('pace').asleep]).toEqual([['East make-landfall'], false]);
  expect(game.miss().table.pace.get('pace').asleep).toBe(true);
});

test('when only the absent are awaited, someone who is here is asked what to do', () => {
  const game = declared(byPost().by('North', 'seat.set-away', { until: 9 * DAY }));
  expect([waits(game), dueOf(game, 'East')]).toEqual([['East cover', 'North say-ready'], null]);
});

test('the scene on deck has no clock, so nobody is alerted to a move that the landfall would take away', () => {
  const game = atSea().byPost();
  expect([game.table.spotlight.size, [...game.table.clock.keys()]]).toEqual([1, ['North']]);
  expect(waits(game.by('South', 'spotlight.pass', { seat: 'East', text: 'Well?' }))).toContain('East answer-question');
});

test('a lone voyage has no deadlines', () => {
  expect(nextAlarmOf(inPort(1).byPost().by('North', 'alone.begin').table)).toBeNull();
});
