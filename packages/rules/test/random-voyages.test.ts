import assert from 'node:assert/strict';
import { candidateMoves, drawMove, legalMoves, seeded } from '@wine-dark-sea/testkit/rules/moves';
import { pictured, portrait } from '@wine-dark-sea/testkit/rules/pictures';
import { inPort, PLAYERS } from '@wine-dark-sea/testkit/rules/voyage';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, all, apply, recordsOf, toPatches } from '../src/engine/table';
import { nextAlarmOf } from '../src/features/pace/clocks.queries';
import { trialsAhead } from '../src/features/scores/pressure.effects';
import { tallyOf } from '../src/features/scores/tally.queries';
import { awaited, movesOf } from '../src/features/turns/awaited.queries';
import { STORY_KINDS } from '../src/features/undo/acts.effects';
import { check, parseCommand, RULES } from '../src/game/registry';
import { ROLES } from '../src/model/dice/pool';
import { entry } from '../src/model/records/entries';
import { tableRecord } from '../src/model/records/index';
import { OPTION_IDS } from '../src/model/records/options';
import { FATES } from '../src/model/records/scores';
import { isAlone, isByPost, isLoneTrial, isOver } from '../src/state';
import { marinersOf } from '../src/state/characters.queries';
import { heldByOne, liveConflict } from '../src/state/conflicts.queries';
import { INVARIANTS } from './invariants';

// For a longer search: VOYAGES=2000 SEED=7 npx vitest run random-voyages
const VOYAGES = Number(process.env.VOYAGES ?? 10);
const SEED = Number(process.env.SEED ?? 2005);

/** The choices that the game stops for. */
const ANSWERS = [
  'combat.face-death',
  'option.pass-blow',
  'option.lose-mariner',
  'option.pick-epithet',
  'option.rewrite-epithet',
  'feat.face-death',
];

/** The GM can always bring a contest to an end. */
const EXITS = ['words.end', 'feat.end'];
/** A lone trial's feat has to be seen through. */
const STEPS = ['feat.roll', 'feat.stop'];

const ADVANCING = new Set([
  ...ANSWERS,
  ...EXITS,
  ...STEPS,
  'safety.lift',
  'crew.fill',
  'crew.set-sail',
  'island.landfall',
  'conflict.ready',
  'conflict.contribute',
  'conflict.start-over',
  'alone.begin',
  'alone.meet',
  'conflict.lock',
  'conflict.narrate',
  'conflict.twist',
  'reckoning.call',
  'reckoning.settle',
  'ending.choose',
]);

/** For the tasks whose commands the random moves always offer. */
const ANSWERED_BY = {
  'make-landfall': ['island.landfall', 'oracle.accept'],
  'answer-question': ['spotlight.yield'],
  'sail-on': ['alone.sail-on'],
  'meet-trial': ['alone.meet'],
  'give-side': ['conflict.give-side', 'conflict.leave-to-fates', 'conflict.void'],
  'say-ready': ['conflict.ready'],
  'start-over': ['conflict.start-over'],
  'lock-in': ['conflict.lock'],
  narrate: ['conflict.narrate'],
  twist: ['conflict.twist'],
  'face-death': ['combat.face-death', 'feat.face-death'],
  choose: ANSWERS,
  'end-war': EXITS,
  'end-feat': EXITS,
  'apply-pledges': ['reckoning.settle'],
  'choose-ending': ['ending.choose'],
};

const isGone = (game, seat) => !isByPost(game.table) && game.presence[seat] === 'absent';
const present = (game) => game.seats.filter((seat) => !isGone(game, seat));

function frozen(value) {
  if (typeof value === 'object' && value) for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

/** What the GM is shown before settling. */
function preview(table) {
  const lines = tallyOf(table).filter((line) => FATES.some((fate) => line[fate].pledges.length));
  return lines.map((line) => [line.character.id, line.scores]);
}

/** The table as each act found it. */
const beforeActs = new WeakMap();

/** Records are frozen as they are stored, so a rule that wrote to one would throw. */
async function watch(game, act) {
  const before = game.table;
  const records = recordsOf(before);
  await act();
  if (game.table.act !== before.act) beforeActs.set(game.table.act, before);
  const after = recordsOf(before);
  assert(after.length === records.length && after.every((record, at) => record === records[at]), 'input untouched');
  for (const change of game.news.changes) {
    if ('put' in change) assert.deepEqual(tableRecord.parse(frozen(change.put)), change.put);
  }
  const replayed = apply(before, JSON.parse(JSON.stringify(toPatches(before, game.news.changes))));
  for (const { kind, id } of game.news.changes.map(addressOf))
    assert.deepEqual(replayed[kind].get(id), game.table[kind].get(id), 'what is stored adds up to what was decided');
  for (const made of game.news.entries) assert.deepEqual(entry.parse(made), made);
  if (game.voyage.phase === 'reckoning' && before.reckoning.get('reckoning')?.pledges === game.reckoning.pledges) {
    assert.deepEqual(preview(game.table), preview(before), 'the same pledges give the same result');
  }
  for (const holds of INVARIANTS) holds(game);
}

const overcrowded = ({ table, voyage }) => voyage.crewSize !== null && marinersOf(table).length > voyage.crewSize;

/** The GM can nearly always void or reseat a conflict, which is progress only where the roll cannot go on without. */
function advances(game, type) {
  const live = liveConflict(game.table);
  if (type === 'crew.remove-mariner') return overcrowded(game);
  if (type === 'conflict.take-up') return game.table.encounter.size > 0;
  if (type === 'conflict.give-side') return heldByOne(live);
  if (type !== 'conflict.void') return ADVANCING.has(type);
  return live?.stage === 'placing' && ROLES.some((role) => isGone(game, live[role].seat));
}

/** With the GM absent, the others first have to take the role. */
function canAdvance(game, pick) {
  const [first] = present(game);
  let { table } = game;
  if (isGone(game, game.gm)) {
    assert.equal(game.refusal(first, 'gm.take', { from: game.gm }), null);
    table = { ...table, offices: new Map([['offices', { ...table.offices.get('offices'), gm: first }]]) };
  }
  const { gm } = table.offices.get('offices');
  return [...new Set([gm, ...present(game)])].some((actor) => {
    const ctx = { ...game.ruleContextOf(actor), table };
    const moves = candidateMoves(ctx, pick).filter(({ type }) => advances(game, type));
    return moves.some(({ type, args }) => !check(ctx, parseCommand(type, args).value));
  });
}

/** The Fates stand in wherever they can, and never end a voyage. */
async function letTimePass(game) {
  const wasOver = isOver(game.table);
  for (let alarms = 0; alarms < 2 && nextAlarmOf(game.table) !== null; alarms++) await watch(game, () => game.wait());
  assert.equal(isOver(game.table), wasOver, 'time does not end a voyage');
  for (const text of game.notices.filter((text) => text.includes('time has run out, so'))) {
    const stopped = all(game.table, 'clock').filter(({ due, reminded }) => due === null && reminded);
    const stuck = stopped.find(({ id }) => text.startsWith(`${game.table.seat.get(id).name}’s`));
    // Only a player can mend a crew, and there may be nobody to hand an island to.
    assert(!stuck || ['set-sail', 'make-crew', 'make-landfall'].includes(stuck.need), `${text} (${stuck?.need})`);
  }
}

async function randomStep(game, pick, accepted) {
  if (pick(25) === 0) {
    const seat = game.seats[pick(game.seats.length)];
    game.mark(['here', 'here', 'here', 'away', 'absent'][pick(5)], seat);
    if (game.seats.every((one) => game.presence[one] === 'absent')) game.mark('here', seat);
  }
  if (pick(3) === 0) await letTimePass(game);
  const newcomer = PLAYERS.find((name) => !game.entries.some(({ text }) => text === `${name} comes aboard.`));
  if (newcomer && pick(150) === 0) await watch(game, () => game.join(newcomer));
  if (game.table.links.get('links').player && pick(150) === 0)
    await watch(game, () => game.askFor(game.seats[pick(game.seats.length)], `asker-${game.entries.length}`));

  // Whoever is not awaited would spend most turns on notes and passages.
  const due = awaited(game.table, game.presence).map(({ seat }) => seat);
  const urgent = present(game).filter((seat) => (due.length ? due.includes(seat) : seat === game.gm));
  const actors = urgent.length && pick(3) > 0 ? urgent : present(game);
  const actor = actors[pick(actors.length)];
  const whole = game.ruleContextOf(actor);
  const seen = { ...whole, table: game.seenBy(actor).table };
  const passing = candidateMoves(seen, pick, game.entries).filter(({ type, args }) => {
    const { value, refusal } = parseCommand(type, args);
    assert.equal(refusal, null, `${type} is well formed`);
    const reason = check(whole, value)?.reason;
    assert.equal(check(seen, value)?.reason, reason, `${type} is checked on what ${actor} can see`);
    return reason === undefined;
  });
  const legal = [];
  for (const { type, args } of passing)
    if (!RULES.get(type).history || !(await game.refusalByLedger(actor, type, args))) legal.push({ type, args });
  for (const { task } of movesOf(whole).filter(({ task }) => task in ANSWERED_BY))
    assert(
      legal.some(({ type }) => ANSWERED_BY[task].includes(type)),
      `whoever is awaited can ${task}`,
    );
  // Some commands are legal so seldom that chance alone would miss them.
  const untried = legal.filter(({ type }) => !accepted.has(type));
  const { type, args } = drawMove(untried.length ? untried : legal, pick);
  await watch(game, () => game.byLedger(actor, type, args));
  if (type === 'undo.take-back') {
    for (const kind of STORY_KINDS)
      assert.deepEqual(game.table[kind], beforeActs.get(whole.table.act)[kind], `${kind} is put back`);
  }
  accepted.add(type);
  if (present(game).length === 0) game.mark('here', game.gm);
  assert(
    game.voyage.phase === 'ended' || canAdvance(game, pick),
    `the game can go on after ${type}, from ${JSON.stringify(awaited(game.table))}`,
  );
}

/** The shortest way home for those who are present, most pressing first. It uses no correction. */
function homeward(game, actor, pick) {
  const live = liveConflict(game.table);
  const legal = (...types) => legalMoves(game.ruleContextOf(actor), pick).filter(({ type }) => types.includes(type));
  const withholds = live && ROLES.some((role) => live[role].seat === actor && !live[role].agrees);
  const consents = game.table.reckoning.get('reckoning')?.consents ?? [];
  const pledged = (fate) =>
    all(game.table, 'pledge')
      .filter((pledge) => pledge.character === 'odysseus' && pledge.fate === fate)
      .reduce((sum, { direction }) => sum + direction, 0);
  const lowering = FATES.flatMap((fate) => [
    ...(pledged(fate) > -2 ? [{ type: 'reckoning.pledge', args: { character: 'odysseus', fate, direction: -1 } }] : []),
    ...game.seats
      .filter((seat) => !consents.some((c) => c.seat === seat && c.character === 'odysseus' && c.fate === fate))
      .map((seat) => ({ type: 'reckoning.consent', args: { seat, character: 'odysseus', fate, agrees: true } })),
  ]);
  const pressing = [
    { type: 'safety.lift', args: { pause: game.table.pause.get('pause')?.pause ?? 'nothing' } },
    ...(isGone(game, game.gm) ? [{ type: 'gm.take', args: { from: game.gm } }] : []),
    ...(game.voyage.pointsEach === 0 ? [{ type: 'voyage.set-points', args: { each: 1 } }] : []),
    ...(withholds && live.voidAsked ? [{ type: 'conflict.answer-void', args: { roll: live.roll, agrees: true } }] : []),
    ...(game.voyage.phase === 'crew' && overcrowded(game) ? legal('crew.remove-mariner') : []),
    ...(live || game.table.debt.size || game.table.contest.size
      ? legal(
          ...ANSWERS,
          ...EXITS,
          ...(isAlone(game.table) ? STEPS : []),
          'conflict.contribute',
          'conflict.lock',
          'conflict.narrate',
          'conflict.twist',
        )
      : lowering),
  ].filter(({ type, args }) => !game.refusal(actor, type, args));
  const [next] = trialsAhead(game.table);
  const givingWay = { type: 'alone.meet', args: { trial: next?.trial, way: 'yield' } };
  const closing = () =>
    live
      ? legal(isLoneTrial(game.table, live.id) ? 'conflict.ready' : 'conflict.void').filter(
          ({ args }) => args.conflict === live.id,
        )
      : next && !game.refusal(actor, givingWay.type, givingWay.args)
        ? [givingWay]
        : legal(
            'crew.fill',
            'crew.set-sail',
            'alone.begin',
            ...(game.table.encounter.size ? ['conflict.take-up'] : []),
            'alone.meet',
            'island.landfall',
            'reckoning.call',
            'reckoning.settle',
            'ending.choose',
          );
  return { actor, pressing, closing };
}

async function driveTo(game, pick, ...phases) {
  for (let steps = 0; !phases.includes(game.voyage.phase); steps++) {
    assert(steps < 1000, 'the voyage can be brought to an end');
    const ways = present(game).map((actor) => homeward(game, actor, pick));
    const way = ways.find(({ pressing }) => pressing.length) ?? ways.find(({ closing }) => closing().length);
    assert(way, 'someone who is present can take the next step');
    const { type, args } = way.pressing[0] ?? way.closing()[0];
    await watch(game, () => game.by(way.actor, type, args));
  }
}

test('random voyages keep every invariant, use every command and can all be ended', {
  timeout: 6000 * (VOYAGES + 40),
}, async () => {
  const accepted = new Set();
  const voyages = fc.record({
    players: fc.integer({ min: 1, max: 5 }),
    options: fc.noBias(fc.tuple(...OPTION_IDS.map(() => fc.boolean()))),
    chance: fc.noShrink(fc.noBias(fc.integer())),
    steps: fc.noBias(fc.integer({ min: 0, max: 500 })),
  });
  const holds = fc.asyncProperty(voyages, async ({ players, options, chance, steps }) => {
    const pick = seeded(chance);
    const game = inPort(players, pick)
      .withCheckableDice()
      .choose(...OPTION_IDS.filter((_, index) => options[index]));
    beforeActs.set(game.table.act, game.before);
    if (chance % 3 === 0) game.byPost();
    pictured(game, 'North', 'likeness', portrait('odysseus'));
    recordsOf(game.table).forEach(frozen);
    for (let step = 0; step < steps && game.voyage.phase !== 'ended'; step++) await randomStep(game, pick, accepted);
    await driveTo(game, pick, 'crossroads', 'ended');
    for (let step = 0; step < 8; step++) await randomStep(game, pick, accepted);
    await driveTo(game, pick, 'ended');
  });
  const unused = () => [...RULES.keys()].filter((type) => !accepted.has(type));
  await fc.assert(holds, { seed: SEED, numRuns: VOYAGES });
  // Any change to the rules redraws every voyage, and the new ones may happen to miss a rare command.
  for (let more = 1; more <= 80 && unused().length; more++) await fc.assert(holds, { seed: SEED + more, numRuns: 1 });

  expect(unused()).toEqual([]);
});
