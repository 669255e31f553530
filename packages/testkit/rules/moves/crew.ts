import {
  all,
  allMariners,
  basicsOf,
  FATES,
  figuresOf,
  gmOf,
  odysseusOf,
  type RuleContext,
  STATUSES,
  TRIALS,
} from '@wine-dark-sea/rules/core';
import { exampleMotivation, exampleVulnerability, fitted, notesOf } from '@wine-dark-sea/rules/features';

import { type Choice, type Move, move } from './chooser';

export function seatMoves({ table }: RuleContext, { pick, one, idOf, flip, seat }: Choice): Move[] {
  return [
    move('gm.hand-on', { seat: seat() }),
    move('gm.take', { from: gmOf(table) }),
    move('character.move', { character: idOf(all(table, 'character')), seat: seat() }),
    move('character.lend', { from: seat() }),
    move('keeper.hand-on', { seat: seat() }),
    move('keeper.set-link', { link: one(['player', 'spectator']), open: flip() }),
    move('keeper.reissue-seat', { seat: seat(), key: String(pick(1_000_000)).padStart(22, 'k') }),
    move('seat.let-in', { request: idOf(all(table, 'seatRequest')) }),
    move('seat.turn-away', { request: idOf(all(table, 'seatRequest')) }),
    // Now and then, or the table would soon be too small to play.
    ...(table.seat.size > 2 && pick(4) === 0 ? [move('keeper.remove-seat', { seat: seat() })] : []),
  ];
}

export function crewMoves({ table }: RuleContext, { pick, one, idOf, epithet, mariner }: Choice): Move[] {
  return [
    move('crew.give-epithet', { epithet: epithet() }),
    move('crew.give-motivation', { words: exampleMotivation(table, pick) }),
    move('crew.make-mariner', { sheet: mariner() }),
    move('crew.remove-mariner', { character: idOf(allMariners(table)) }),
    move('crew.set-score', { fate: one(FATES), score: one([null, 1, 2, 3, 8, 30]) }),
    move('crew.set-mariners', { each: 1 + pick(3) }),
    move('voyage.set-points', { each: pick(4) }),
    move('crew.fill'),
    move('crew.set-sail'),
  ];
}

export function sheetMoves({ table }: RuleContext, { pick, one, idOf, flip, mariner }: Choice): Move[] {
  const anyone = one(all(table, 'character')) ?? odysseusOf(table);
  const { epithet, ...particulars } = mariner();
  const voyager = idOf([odysseusOf(table), ...allMariners(table)]);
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
    move('sheet.revise-mariner', { character: idOf(allMariners(table)), ...particulars }),
    move('sheet.revise-figure', { character: idOf(figuresOf(table)), name: particulars.name, status: one(STATUSES) }),
    move('sheet.correct-score', { character: voyager, fate: one(FATES), score: pick(5) }),
    move('sheet.add-vulnerability', { character: anyone.id, words: exampleVulnerability(table, pick) }),
    move('sheet.mend', { character: anyone.id, vulnerability: idOf(anyone.vulnerabilities) }),
  ];
}

export function islandMoves({ table }: RuleContext, { pick, one, idOf, text }: Choice): Move[] {
  const figure = one(basicsOf(table).figures);
  return [
    move('island.landfall', { name: `Island ${pick(99)}`, text: text() }),
    move('alone.begin'),
    move('alone.sail-on'),
    ...TRIALS.map((trial) => move('alone.meet', { trial })),
    move('story.tell', { text: text() }),
    move('figure.add', { sheet: { ...figure, epithets: figure?.epithets.map((epithet) => fitted(table, epithet)) } }),
    ...['figure.recall', 'figure.dismiss', 'figure.forget'].map((type) =>
      move(type, { character: idOf(figuresOf(table)) }),
    ),
  ];
}

export function noteMoves({ table, actor }: RuleContext, { idOf, seat, text }: Choice): Move[] {
  const note = idOf(notesOf(table, actor));
  return [
    move('note.write', { text: text() }),
    move('note.revise', { note, text: text() }),
    move('note.delete', { note }),
    move('note.pass', { note, seat: seat() }),
  ];
}
