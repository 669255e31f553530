import { all, crewOf, FATES, need, ODYSSEUS, type RuleContext } from '@wine-dark-sea/rules/core';

import { type Choice, type Move, move } from './chooser';

export function fateMoves(
  { table, actor }: RuleContext,
  { pick, one, idOf, flip, seat, text, mariner }: Choice,
): Move[] {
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
