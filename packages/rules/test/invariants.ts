import assert from 'node:assert/strict';
import { all, recordsOf } from '../src/engine/table';
import { awaitedRoles } from '../src/features/conflict/hands.queries';
import { helpersOf, poolOf, termsOf } from '../src/features/conflict/sides.queries';
import { faultsOfDraw } from '../src/features/dice/verify-draw';
import { checkTraits } from '../src/features/options/options.queries';
import { deadlinesOf } from '../src/features/pace/clocks.queries';
import { unpledged } from '../src/features/scores/tally.queries';
import { awaited } from '../src/features/turns/awaited.queries';
import { belongsInFile } from '../src/game/saved-file';
import { validateSave } from '../src/game/validate-save';
import { ROLES } from '../src/model/dice/pool';
import { showsDraw } from '../src/model/records/entries';
import { OPTION_IDS } from '../src/model/records/options';
import { FATES } from '../src/model/records/scores';
import { isAlone, isByPost } from '../src/state';
import { ableMariners, allMariners, capOf, crewOf, inPlay, isDoomed } from '../src/state/characters.queries';
import { pendingChoicesOf } from '../src/state/choices.effects';
import { liveConflict } from '../src/state/conflicts.queries';
import { epithetOn, usableEpithets } from '../src/state/epithets.queries';
import { THE_FATES } from '../src/state/seats.queries';

// What holds of a table after every command.

function holdsTogether(game) {
  const { table } = game;
  assert.equal(
    validateSave({ records: recordsOf(table).filter((record) => belongsInFile(record)), owner: null }, game.limits),
    null,
    'it can be saved',
  );
  assert(table.offices.size === 1 && table.seat.has(game.gm), 'one GM, who is seated');
  for (const { seat } of all(table, 'character')) assert(table.seat.has(seat), 'every character has a player');
  for (const member of crewOf(table)) {
    for (const fate of FATES) assert(member.scores[fate] >= 0 && member.scores[fate] <= capOf(member), 'in bounds');
  }
  for (const seat of game.seats) assert(Math.min(...Object.values(unpledged(table, seat))) >= 0, 'no debts');

  const conflicts = all(table, 'conflict');
  const live = conflicts.filter(({ stage }) => ['gathering', 'placing', 'revealed', 'slaying'].includes(stage));
  assert(live.length <= 1, 'one live conflict at most');
  assert(live.length + table.contest.size <= 1, 'one conflict or contest has the stage');
  assert(conflicts.length === 0 || game.voyage.phase === 'island', 'conflicts only on an island');
  assert.equal(
    table.hand.size,
    live[0]?.stage === 'placing' && !awaitedRoles(table).length ? 2 : 0,
    'hands only while placing',
  );
  for (const kind of ['seals', 'urn'])
    assert.equal(table[kind].size, Number(live[0]?.stage === 'placing'), `${kind} only while placing`);
  // A contribution can bring the deal during a pause, and the Fates then place as it is lifted.
  assert(
    table.pause.size > 0 || !all(table, 'hand').some(({ holder, placement }) => holder === THE_FATES && !placement),
    'the Fates never keep anyone waiting',
  );
  for (const conflict of conflicts) {
    for (const role of ROLES) {
      const side = conflict[role];
      assert.equal(inPlay(table.character.get(side.character)), null, 'each side is in play');
      assert(helpersOf(side).length <= 2, 'two helpers at most');
      assert.equal(
        termsOf(side, role).reduce((sum, { dice }) => sum + dice, 0),
        poolOf(side, role),
        'a pool is the sum of its terms',
      );
    }
  }
  if (conflicts.length === 0 && !['crossroads', 'ended'].includes(game.voyage.phase)) {
    assert(!crewOf(table).some(isDoomed), 'no fate waits without a conflict');
  }
}

function keepsItsOptions({ table, voyage, odysseus }) {
  const on = (option) => voyage.options.includes(option);
  const underWay = ['sea', 'island', 'reckoning'].includes(voyage.phase);
  const sides = all(table, 'conflict').flatMap((conflict) => ROLES.map((role) => conflict[role]));
  const hasDie = (type) => sides.some(({ modifiers }) => modifiers.some((modifier) => modifier.type === type));
  const shelved = all(table, 'shelved');
  const traces = {
    'momentum-die': all(table, 'conflict').some(({ active }) =>
      active.modifiers.some(({ source }) => source === 'momentum'),
    ),
    'borrowed-epithets': hasDie('borrowed'),
    'take-the-blow': pendingChoicesOf(table, 'toll').length,
    sacrifice: sides.some(({ offering }) => offering),
    'dantes-crew': voyage.crewSize !== null || pendingChoicesOf(table, 'mariner').length,
    countering: hasDie('counter'),
    'epithets-at-stake': table.wager.size || pendingChoicesOf(table, 'epithet').length,
    bestowing: shelved.some(({ vessel }) => vessel),
    stripping: shelved.some(({ vessel }) => !vessel) || pendingChoicesOf(table, 'stripping').length,
    'metrical-epithets': voyage.epithetsEach !== 1,
    'no-odds': false,
  };
  for (const option of OPTION_IDS) assert(on(option) || !traces[option], `${option} leaves no trace while off`);

  assert(underWay || table.debt.size === 0, 'choices are owed only under way');
  assert(
    pendingChoicesOf(table, 'mariner').length <= ableMariners(table).length,
    'no more mariners are owed than remain',
  );
  assert(!on('dantes-crew') || !allMariners(table).some(({ recruited }) => recruited), 'Dante has no recruits');
  for (const { id } of all(table, 'wager')) assert(table.conflict.has(id), 'a wager has its conflict');
  for (const { id, owner, vessel } of shelved) {
    assert(epithetOn(table, owner, id), 'a shelved epithet has its owner');
    assert(!vessel || voyage.phase === 'island', 'an object keeps its epithet only on the island');
  }
  const epithets = all(table, 'character').flatMap((character) => character.epithets);
  assert.equal(checkTraits(table, epithets), null, 'every epithet has the traits that the table wants');

  if (on('stripping') && underWay && !liveConflict(table) && table.debt.size === 0 && !isDoomed(odysseus)) {
    const lower = Math.min(odysseus.scores.mortality, odysseus.scores.wanderlust);
    const bestowed = shelved.filter(({ owner, vessel }) => owner === odysseus.id && vessel);
    const kept = usableEpithets(table, odysseus).length + bestowed.length;
    assert.equal(kept, Math.min(lower, odysseus.epithets.length), 'he keeps as many epithets as his lower score');
  }
}

function marksEachDeath({ news: { entries } }) {
  const deaths = entries.filter(({ kind, fate }) => ['loss', 'ending'].includes(kind) && fate === 'mortality');
  const invocations = entries.filter(({ kind }) => kind === 'invocation');
  assert(deaths.length === 0 || invocations.length === deaths.length, 'each death has its invocation');
}

function provesItsDice({ entries, news }) {
  const drawOf = (id) => entries.findLast((entry) => entry.id === id)?.draw;
  for (const entry of news.entries) {
    assert(entry.draw || !showsDraw(entry), 'open dice have their proof');
    assert.deepEqual(faultsOfDraw(entry, drawOf) ?? [], [], 'open dice check out');
  }
}

function awaitsAlike(game) {
  const moves = awaited(game.table, game.presence);
  assert.deepEqual(awaited(game.seenBy(null).table, game.presence), moves, 'a spectator can tell who is awaited');
  const isBusy = liveConflict(game.table) || game.table.contest.size || game.table.debt.size;
  assert(!isBusy || game.table.pause.size || moves.length, 'whatever has the stage waits for someone');
}

function timesWhoIsAwaited({ table }) {
  if (table.pause.size > 0) return;
  const runs = isByPost(table) && !table.pace.get('pace').asleep && !isAlone(table);
  assert.deepEqual(
    all(table, 'clock')
      .map(({ id, need }) => `${id} ${need}`)
      .sort(),
    runs
      ? deadlinesOf(table)
          .map(({ seat, need }) => `${seat} ${need}`)
          .sort()
      : [],
    'by post, each awaited seat has a clock',
  );
}

export const INVARIANTS = [
  timesWhoIsAwaited,
  holdsTogether,
  keepsItsOptions,
  marksEachDeath,
  provesItsDice,
  awaitsAlike,
];
