import { all, ITHACA, LENGTHS, MOTIFS, REACTIONS, type RuleContext } from '@wine-dark-sea/rules/core';

import { type Choice, type Move, move } from './chooser';

/** Talk, the spotlight, the table's own settings, safety, undo and the chart. */
export function eveningMoves(
  { table }: RuleContext,
  { pick, one, idOf, flip, seat, player, text, entries }: Choice,
): Move[] {
  const to = flip() ? seat() : null;
  const recent = idOf(entries.slice(-12));
  const seldom = (chance: Move) => (pick(8) === 0 ? [chance] : []);
  return [
    move('talk.say', { text: text(), as: flip() ? player() : null, to }),
    move('talk.roll', { dice: '4d6kh3', to }),
    move('story.roll', { dice: 'd20 + 1' }),
    move('story.mend', { entry: recent, text: flip() ? text() : '' }),
    move('story.react', { entry: recent, reaction: one([...REACTIONS, null]) }),
    move('spotlight.pass', { seat: seat(), text: text() }),
    move('spotlight.yield'),
    move('reckoning.remember', { text: text() }),
    move('emblem.choose', { subject: flip() ? player() : idOf(all(table, 'island')), motif: one(MOTIFS) }),
    ...seldom(move('voyage.set-name', { name: text() })),
    ...seldom(move('voyage.set-length', { length: one(LENGTHS) })),
    ...seldom(move('voyage.set-pace', { seconds: flip() ? 86_400 : null })),
    ...seldom(move('voyage.set-crowd', { on: flip() })),
    ...seldom(move('seat.set-away', { until: null })),
    ...seldom(move('seat.rename', { name: `Player ${pick(9)}` })),
    ...(pick(4) === 0 ? seldom(move('seat.leave')) : []),
    move('chart.place', { island: idOf(all(table, 'island')), spot: ITHACA }),
    move('conflict.suggest-twist', { conflict: idOf(all(table, 'conflict')), words: text() }),
    move('undo.take-back', { act: table.act.get('act')?.act ?? 'nothing' }),
    ...seldom(move('undo.rewind', { before: pick(5) > 0 ? recent : null })),
    ...seldom(move('safety.pause')),
    ...seldom(move('keeper.withdraw-words', { words: one(['the', 'Odysseus', text()]) })),
    move('safety.lift', { pause: table.pause.get('pause')?.pause ?? 'nothing' }),
    move('safety.add', { type: one(['line', 'veil']), words: text() }),
    move('safety.remove', { boundary: idOf(all(table, 'boundary')) }),
  ];
}
