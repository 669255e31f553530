import { castOf, type Entry, type Env, type RuleContext, seatsOf } from '@wine-dark-sea/rules/core';
import { exampleEpithet, exampleMariner, fitted } from '@wine-dark-sea/rules/features';

export type Move = { type: string; args: Record<string, unknown> };

export type Random = Env['pick'];

export function move(type: string, args: Move['args'] = {}): Move {
  return { type, args };
}

export function chooser({ table }: RuleContext, pick: Random, entries: readonly Entry[]) {
  const one = <T>(items: readonly T[]): T | undefined => items[pick(items.length || 1)];
  const idOf = (records: readonly { id: string }[]) => one(records)?.id ?? 'nothing';
  const flip = () => pick(2) === 0;
  const mariner = () => {
    const sheet = exampleMariner(table, pick);
    return { ...sheet, epithet: fitted(table, sheet.epithet) };
  };
  return {
    pick,
    entries,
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

export type Choice = ReturnType<typeof chooser>;
