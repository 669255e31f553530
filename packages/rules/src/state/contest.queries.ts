import type { Rule, Table } from '../engine';
import { type Refusal, refuseIf } from '../lib';
import type { Contest, SystemId } from '../model';

export const SYSTEM_NAMES: Record<SystemId, string> = { words: 'war of words', feats: 'feat' };

export function contestOf(table: Table): Contest | undefined {
  return table.contest.get('contest');
}

/** Opposed rolls, open and held ones included, wait until a contest is over. */
export function checkStageFree(table: Table, { needsStage }: Rule<object>): Refusal | null {
  const contest = contestOf(table);
  return contest ? refuseIf(needsStage, `Finish the ${SYSTEM_NAMES[contest.system]} first.`) : null;
}
