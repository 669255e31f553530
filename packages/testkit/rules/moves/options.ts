import {
  ableMariners,
  all,
  type Conflict,
  castOf,
  epithetOn,
  FATES,
  inPort,
  need,
  OPTION_IDS,
  odysseusOf,
  type PendingChoice,
  ROLES,
  type RuleContext,
} from '@wine-dark-sea/rules/core';
import { borrowable, marksFor, OPTIONS, reckonEpithets, stakeable, weaponsOf } from '@wine-dark-sea/rules/features';

import { type Choice, type Move, move } from './chooser';

export function optionalDice({ table }: RuleContext, conflict: Conflict, { one, idOf, flip }: Choice): Move[] {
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

export function optionMoves(ctx: RuleContext, choice: Choice): Move[] {
  const { table } = ctx;
  const { one, idOf, flip, player } = choice;
  const chosen = need(table, 'voyage').options;
  const options = OPTION_IDS.filter((id) => (OPTIONS[id].shapesCrew && !inPort(table) ? chosen.includes(id) : flip()));
  const giver = one(castOf(table)) ?? odysseusOf(table);
  return [
    move('voyage.set-options', { options }),
    move('option.bestow', { character: giver.id, epithet: idOf(giver.epithets), object: 'an oar' }),
    move('option.pass-object', { epithet: idOf(all(table, 'shelved')), to: player() }),
    ...all(table, 'debt').flatMap((debt) => answers(ctx, debt, choice)),
  ];
}

function answers(
  { table }: RuleContext,
  { id: debt, owing }: PendingChoice,
  { one, idOf, epithet, text }: Choice,
): Move[] {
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
