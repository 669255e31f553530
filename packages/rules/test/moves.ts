import { FIGHTING_STAKES } from '../src/combat/blows';
import { ownHand } from '../src/conflict/hands';
import { liveConflict } from '../src/conflict/list';
import { legalPlacements } from '../src/conflict/placement';
import { ROLES } from '../src/conflict/pool';
import type { Conflict } from '../src/conflict/records';
import { sourcesOf } from '../src/conflict/sides';
import { ableMariners, castOf, crewOf, figuresOf, ODYSSEUS, odysseusOf, rollOfMariners } from '../src/crew/characters';
import { epithetOn } from '../src/crew/epithets';
import { exampleEpithet, exampleMariner, exampleMotivation, exampleVulnerability } from '../src/crew/examples';
import { STATUSES } from '../src/crew/records';
import type { Debt } from '../src/fate/records';
import { FATES } from '../src/fate/scores';
import { borrowable } from '../src/options/borrowed-epithets';
import { marksFor, weaponsOf } from '../src/options/countering';
import { stakeable } from '../src/options/epithets-at-stake';
import { fitted, OPTIONS } from '../src/options/options';
import { OPTION_IDS } from '../src/options/records';
import { reckonEpithets } from '../src/options/stripping';
import { gmOf, seatsOf } from '../src/seats/seats';
import { check, parseCommand } from '../src/table/commands';
import type { Env, Scene } from '../src/table/scene';
import { all, need } from '../src/table/table';
import { exampleIsland, READY_FIGURES } from '../src/voyage/examples';
import { notesOf } from '../src/voyage/notebook';
import { inPort } from '../src/voyage/phases';

export type Move = { type: string; args: Record<string, unknown> };

type Random = Env['pick'];

/** A repeatable source of chance (mulberry32). */
export function seeded(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  };
}

/**
 * Well-formed commands that the actor might try now, many of which `check` refuses. The scene's table need hold only
 * what the actor can see. Arguments are drawn at random, but whatever the table is waiting for is always among them.
 */
export function candidateMoves(scene: Scene, pick: Random): Move[] {
  const choice = chooser(scene, pick);
  const areas = [
    seatMoves,
    crewMoves,
    sheetMoves,
    islandMoves,
    noteMoves,
    conflictMoves,
    rollMoves,
    fateMoves,
    optionMoves,
  ];
  return areas.flatMap((moves) => moves(scene, choice));
}

/** The candidates that `check` passes. */
export function legalMoves(scene: Scene, pick: Random): Move[] {
  return candidateMoves(scene, pick).filter(({ type, args }) => {
    const { value } = parseCommand(type, args);
    return value !== null && check(scene, value) === null;
  });
}

/** Against 2 for any other command. Even odds would seldom get as far as a roll. */
const WEIGHTS: Record<string, number> = {
  'conflict.declare': 12,
  'conflict.give-side': 6,
  'conflict.ready': 150,
  'conflict.lock': 120,
  'conflict.narrate': 60,
  'conflict.twist': 60,
  'conflict.take-up': 30,
  'conflict.start-again': 20,
  'conflict.spend': 12,
  'conflict.answer-void': 20,
  'conflict.drop': 20,
  'conflict.withdraw': 6,
  'conflict.rule': 6,
  'hold.allow-rescue': 20,
  'hold.finish': 40,
  'hold.let-go': 6,
  'conflict.waive-momentum': 6,
  'island.landfall': 40,
  'reckoning.pledge': 12,
  'reckoning.consent': 20,
  'reckoning.settle': 8,
  'crew.fill': 4,
  'crew.set-sail': 20,
  'gm.take': 10,
  'reckoning.call': 3,
  'reckoning.recruit': 6,
  'sheet.correct-score': 1,
  'combat.face-death': 40,
  'combat.plead': 40,
  'combat.ransom': 8,
  'option.borrow-epithet': 20,
  'option.counter': 30,
  'option.stake-epithet': 10,
  'option.sacrifice': 12,
  'option.pass-blow': 20,
  'option.lose-mariner': 40,
  'option.pick-epithet': 40,
  'option.rewrite-epithet': 20,
  'conflict.propose': 5,
  'conflict.help': 8,
};

export function drawMove(moves: readonly Move[], pick: Random): Move | undefined {
  const urn = moves.flatMap((move) => Array.from({ length: WEIGHTS[move.type] ?? 2 }, () => move));
  return urn[pick(urn.length || 1)];
}

function move(type: string, args: Move['args'] = {}): Move {
  return { type, args };
}

function chooser({ table }: Scene, pick: Random) {
  const one = <T>(items: readonly T[]): T | undefined => items[pick(items.length || 1)];
  const idOf = (records: readonly { id: string }[]) => one(records)?.id ?? 'nothing';
  const flip = () => pick(2) === 0;
  const mariner = () => {
    const sheet = exampleMariner(table, pick);
    return { ...sheet, epithet: fitted(table, sheet.epithet) };
  };
  return {
    pick,
    one,
    idOf,
    flip,
    mariner,
    epithet: () => fitted(table, exampleEpithet(table, pick)),
    seat: () => idOf(seatsOf(table)),
    player: () => idOf(castOf(table)),
    text: () => `Passage ${pick(1_000_000)}.`,
    stakes: () => ({ harm: pick(4) > 0, detention: pick(4) > 0 }),
  };
}

type Choice = ReturnType<typeof chooser>;

function seatMoves({ table }: Scene, { pick, one, idOf, flip, seat }: Choice): Move[] {
  return [
    move('gm.hand-on', { seat: seat() }),
    move('gm.take', { from: gmOf(table) }),
    move('character.move', { character: idOf(all(table, 'character')), seat: seat() }),
    move('character.lend', { from: seat() }),
    move('keeper.hand-on', { seat: seat() }),
    move('keeper.set-link', { link: one(['player', 'spectator']), open: flip() }),
    move('keeper.reissue-seat', { seat: seat(), key: String(pick(1_000_000)).padStart(22, 'k') }),
    // Now and then, or the table would soon be too small to play.
    ...(table.seat.size > 2 && pick(4) === 0 ? [move('keeper.remove-seat', { seat: seat() })] : []),
  ];
}

function crewMoves({ table }: Scene, { pick, one, idOf, epithet, mariner }: Choice): Move[] {
  return [
    move('crew.give-epithet', { epithet: epithet() }),
    move('crew.give-motivation', { words: exampleMotivation(table, pick) }),
    move('crew.make-mariner', { sheet: mariner() }),
    move('crew.remove-mariner', { character: idOf(rollOfMariners(table)) }),
    move('crew.set-score', { fate: one(FATES), score: one([null, 1, 2, 3, 8, 30]) }),
    move('crew.set-mariners', { each: 1 + pick(3) }),
    move('voyage.set-points', { each: pick(4) }),
    move('crew.fill'),
    move('crew.set-sail'),
  ];
}

function sheetMoves({ table }: Scene, { pick, one, idOf, flip, mariner }: Choice): Move[] {
  const anyone = one(all(table, 'character')) ?? odysseusOf(table);
  const { epithet, ...particulars } = mariner();
  const voyager = idOf([odysseusOf(table), ...rollOfMariners(table)]);
  return [
    move('sheet.revise-epithet', {
      character: anyone.id,
      replaces: flip() ? idOf(anyone.epithets) : null,
      epithet: flip() ? epithet : null,
    }),
    move('sheet.revise-motivation', {
      replaces: flip() ? idOf(odysseusOf(table).motivations) : null,
      words: flip() ? exampleMotivation(table, pick) : null,
    }),
    move('sheet.revise-mariner', { character: idOf(rollOfMariners(table)), ...particulars }),
    move('sheet.revise-figure', { character: idOf(figuresOf(table)), name: particulars.name, status: one(STATUSES) }),
    move('sheet.correct-score', { character: voyager, fate: one(FATES), score: pick(5) }),
    move('sheet.add-vulnerability', { character: anyone.id, words: exampleVulnerability(pick) }),
    move('sheet.mend', { character: anyone.id, vulnerability: idOf(anyone.vulnerabilities) }),
  ];
}

function islandMoves({ table }: Scene, { pick, one, idOf, text }: Choice): Move[] {
  const figure = one(READY_FIGURES);
  return [
    move('island.landfall', exampleIsland(table, pick)),
    move('story.tell', { text: text() }),
    move('figure.add', { sheet: { ...figure, epithets: figure?.epithets.map((epithet) => fitted(table, epithet)) } }),
    ...['figure.recall', 'figure.dismiss', 'figure.forget'].map((type) =>
      move(type, { character: idOf(figuresOf(table)) }),
    ),
  ];
}

function noteMoves({ table, actor }: Scene, { idOf, seat, text }: Choice): Move[] {
  const note = idOf(notesOf(table, actor));
  return [
    move('note.write', { text: text() }),
    move('note.revise', { note, text: text() }),
    move('note.delete', { note }),
    move('note.pass', { note, seat: seat() }),
  ];
}

function conflictMoves(scene: Scene, choice: Choice): Move[] {
  const { table, actor } = scene;
  const { pick, idOf, flip, player, stakes, text } = choice;
  const terms = (combat: boolean) => ({ combat, stakes: combat ? FIGHTING_STAKES : stakes() });
  const declare = (active: string, onMomentum: boolean) =>
    move('conflict.declare', { active, resisting: player(), goal: text(), onMomentum, ...terms(flip()) });
  return [
    // Seldom behind another, or the list would fill faster than it is played.
    ...(table.conflict.size === 0 || pick(20) === 0
      ? [idOf(castOf(table).filter(({ seat }) => seat === actor)), player()].map((active) => declare(active, false))
      : []),
    ...all(table, 'momentum').flatMap(({ id }) => [
      declare(id, true),
      move('conflict.waive-momentum', { character: id }),
    ]),
    ...all(table, 'conflict').flatMap((conflict) => [
      move('conflict.void', { conflict: conflict.id }),
      ...stageMoves(scene, conflict, choice),
    ]),
  ];
}

function stageMoves(scene: Scene, conflict: Conflict, choice: Choice): Move[] {
  const { pick, flip, player, text } = choice;
  const on = (type: string, args: Move['args'] = {}) => move(type, { conflict: conflict.id, ...args });
  const sides = ROLES.map((role) => conflict[role].character);
  const again = (character: string) =>
    on('conflict.start-again', { roll: conflict.roll, character, text: flip() ? text() : '' });
  const facingDeath = [true, false].map((cheats) => on('combat.face-death', { cheats }));
  switch (conflict.stage) {
    case 'waiting':
      return liveConflict(scene.table) && pick(10) > 0 ? [] : [on('conflict.take-up')];
    case 'gathering':
      return [...gatheringMoves(scene, conflict, choice), ...optionalDice(scene, conflict, choice)];
    case 'placing':
      return [true, false].map((agrees) => move('conflict.answer-void', { roll: conflict.roll, agrees }));
    case 'revealed':
      return [...sides.map(again), ...facingDeath, on('hold.allow-rescue', { ally: player() })];
    case 'open':
      return sides.flatMap((character) => [again(character), on('conflict.drop', { character, agrees: pick(4) > 0 })]);
    case 'held':
      return [
        on('hold.finish', { text: text() }),
        on('hold.let-go'),
        on('hold.allow-rescue', { ally: player() }),
        on('combat.plead', flip() ? { pleads: true, text: text() } : { pleads: false, text: '' }),
        on('combat.ransom', { text: text() }),
      ];
    case 'slaying':
      return facingDeath;
  }
}

function gatheringMoves({ table }: Scene, conflict: Conflict, choice: Choice): Move[] {
  const { pick, one, flip, player, stakes, text } = choice;
  const on = (type: string, args: Move['args']) => move(type, { conflict: conflict.id, ...args });
  return [
    on('conflict.ready', { pools: conflict.pools }),
    on('conflict.amend', { goal: text(), stakes: conflict.combat ? FIGHTING_STAKES : stakes() }),
    on('conflict.make-active', { character: conflict.resisting.character }),
    ...FATES.map((fate) => on('conflict.spend', { fate, points: pick(3), toTheLast: flip() })),
    ...ROLES.flatMap((role) => {
      const side = conflict[role];
      const quality = one(sourcesOf(table, need(table, 'character', side.character)))?.source ?? 'nothing';
      const source = one(side.modifiers)?.source ?? 'nothing';
      return [
        on('conflict.propose', { role, source: quality, dice: one([1, -1]) }),
        on('conflict.help', { role, source: player() }),
        on('conflict.withdraw', { role, source }),
        on('conflict.rule', { role, source, allowed: flip() }),
      ];
    }),
    ...seatsOf(table).map(({ id }) => on('conflict.give-side', { role: one(ROLES), seat: id })),
  ];
}

function optionalDice({ table }: Scene, conflict: Conflict, { one, idOf, flip }: Choice): Move[] {
  const on = (type: string, args: Move['args']) => move(type, { conflict: conflict.id, ...args });
  const sourceOf = (sources: readonly { source: string }[]) => one(sources)?.source ?? 'nothing';
  return [
    on('option.stake-epithet', { epithet: one([...stakeable(table, conflict), null])?.epithet.id ?? null }),
    on('option.sacrifice', { victim: flip() ? { mariner: idOf(ableMariners(table)), fate: one(FATES) } : null }),
    ...ROLES.flatMap((role) => [
      on('option.borrow-epithet', { role, source: sourceOf(borrowable(table, conflict[role])), dice: one([1, -1]) }),
      on('option.counter', {
        role,
        source: sourceOf(weaponsOf(table, conflict, role)),
        against: sourceOf(marksFor(conflict, role)),
      }),
    ]),
  ];
}

function rollMoves(scene: Scene, { pick, one, flip, text }: Choice): Move[] {
  const hand = ownHand(scene);
  if (hand) {
    const placement = one(legalPlacements(hand.role, hand.rolled));
    return [move('conflict.lock', { roll: liveConflict(scene.table)?.roll, placement })];
  }
  const reveal = scene.table.reveal.get('reveal');
  if (!reveal) return [];
  const told = { roll: reveal.roll, text: flip() ? text() : '' };
  return [
    ...[null, exampleVulnerability(pick)].map((vulnerability) => move('conflict.narrate', { ...told, vulnerability })),
    ...[null, ...FATES].map((fate) => move('conflict.twist', { ...told, fate })),
  ];
}

function fateMoves({ table, actor }: Scene, { pick, one, idOf, flip, seat, text, mariner }: Choice): Move[] {
  const pledges = all(table, 'pledge');
  const pledge = (character: string) =>
    move('reckoning.pledge', { character, fate: one(FATES), direction: one([1, -1, -1]) });
  return [
    move('reckoning.call', { island: need(table, 'voyage').island ?? 'nothing' }),
    pledge(ODYSSEUS),
    pledge(idOf(crewOf(table))),
    move('reckoning.recruit', { sheet: mariner() }),
    move('reckoning.withdraw', { pledge: idOf([...pledges, ...all(table, 'recruit')]) }),
    ...pledges.map(({ character, fate }) =>
      move('reckoning.consent', { seat: flip() ? actor : seat(), character, fate, agrees: pick(4) > 0 }),
    ),
    move('reckoning.done', { done: flip() }),
    move('reckoning.settle', { pledges: table.reckoning.get('reckoning')?.pledges ?? 'nothing' }),
    move('ending.choose', { fate: one(FATES) }),
    move('ending.add-epilogue', { text: text() }),
    ...all(table, 'elegy').map(({ id }) => move('death.reword-invocation', { death: id, words: text() })),
  ];
}

function optionMoves(scene: Scene, choice: Choice): Move[] {
  const { table } = scene;
  const { one, idOf, flip, player } = choice;
  const chosen = need(table, 'voyage').options;
  const options = OPTION_IDS.filter((id) => (OPTIONS[id].shapesCrew && !inPort(table) ? chosen.includes(id) : flip()));
  const giver = one(castOf(table)) ?? odysseusOf(table);
  return [
    move('voyage.set-options', { options }),
    move('option.bestow', { character: giver.id, epithet: idOf(giver.epithets), object: 'an oar' }),
    move('option.pass-object', { epithet: idOf(all(table, 'shelved')), to: player() }),
    ...all(table, 'debt').flatMap((debt) => answers(scene, debt, choice)),
  ];
}

function answers({ table }: Scene, { id: debt, owing }: Debt, { one, idOf, epithet, text }: Choice): Move[] {
  const mariner = idOf(ableMariners(table));
  switch (owing.type) {
    case 'toll':
      return [mariner, null].map((mariner) => move('option.pass-blow', { debt, mariner }));
    case 'mariner':
      return [move('option.lose-mariner', { debt, mariner, fate: one(FATES) })];
    case 'stripping':
      return [move('option.pick-epithet', { debt, epithet: idOf(reckonEpithets(table).choices) })];
    case 'epithet': {
      const { words, place, syllables, traits } = epithetOn(table, owing.owner, owing.epithet) ?? epithet();
      const rewritten = traits.map((trait, index) => (index === 0 ? { ...trait, text: text() } : trait));
      const retouched = { words, place, traits: rewritten, ...(syllables ? { syllables } : {}) };
      return [null, epithet(), retouched].map((epithet) => move('option.rewrite-epithet', { debt, epithet }));
    }
  }
}
