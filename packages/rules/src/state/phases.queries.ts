import { need, type RuleContext, type Table } from '../engine';
import { type Message, msg, type Phrase, type Refusal, refuseIf } from '../lib';
import type { Island, Phase } from '../model';
import { HOME_PORT, OPEN_SEA } from './endings';

const NOT_NOW: Record<Phase, Message> = {
  crew: msg('ship-not-sailed', 'The ship has not sailed yet.'),
  sea: msg('ship-sea-between', 'The ship is at sea, between islands.'),
  island: msg('ship-island', 'The ship is at an island.'),
  reckoning: msg('reckoning-under-way', 'The reckoning is under way.'),
  crossroads: msg('odysseus-come-his', 'Odysseus has come to his end.'),
  ended: msg('voyage-ended', 'The voyage has ended.'),
};

export function during(ctx: RuleContext, ...phases: Phase[]): Refusal | null {
  const { phase } = need(ctx.table, 'voyage');
  return refuseIf(
    !phases.includes(phase),
    msg('cannot-done-now', 'That cannot be done now. {now}', { now: NOT_NOW[phase] }),
  );
}

export function underWay(ctx: RuleContext): Refusal | null {
  return during(ctx, 'sea', 'island', 'reckoning');
}

export function notOver(ctx: RuleContext): Refusal | null {
  return during(ctx, 'crew', 'sea', 'island', 'reckoning');
}

export function inPort(table: Table): boolean {
  return need(table, 'voyage').phase === 'crew';
}

/** The island where the ship is, or where the voyage ended. */
export function islandOf(table: Table): Island | null {
  const { phase, island } = need(table, 'voyage');
  return island && phase !== 'sea' ? need(table, 'island', island) : null;
}

export function whereabouts(table: Table): Phrase {
  return islandOf(table)?.name ?? (inPort(table) ? HOME_PORT : OPEN_SEA);
}

export function isOver(table: Table): boolean {
  const { phase } = need(table, 'voyage');
  return phase === 'ended' || phase === 'crossroads';
}

/** Whether the island where the ship is, or at sea the one ahead, is the last of a bounded voyage. */
export function isLastIsland(table: Table): boolean {
  const { bound, phase } = need(table, 'voyage');
  return table.island.size + Number(phase === 'sea') >= (bound?.lastIsland ?? Number.POSITIVE_INFINITY);
}
