import { need, type RuleContext, type Table } from '../engine';
import { type Refusal, refuseIf } from '../lib';
import type { Island, Phase } from '../model';

const NOT_NOW: Record<Phase, string> = {
  crew: 'The ship has not sailed yet.',
  sea: 'The ship is at sea, between islands.',
  island: 'The ship is at an island.',
  reckoning: 'The reckoning is under way.',
  crossroads: 'Odysseus has come to his end.',
  ended: 'The voyage has ended.',
};

export function during(ctx: RuleContext, ...phases: Phase[]): Refusal | null {
  const { phase } = need(ctx.table, 'voyage');
  return refuseIf(!phases.includes(phase), `That cannot be done now. ${NOT_NOW[phase]}`);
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

export function whereabouts(table: Table): string {
  return islandOf(table)?.name ?? (inPort(table) ? 'Ithaca' : 'The open sea');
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
