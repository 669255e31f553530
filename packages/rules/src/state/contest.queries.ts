import type { Rule } from '../engine/rule';
import type { Table } from '../engine/table';
import { type Refusal, refuseIf } from '../lib/refusal';
import type { Contest, SystemId } from '../model/records/contest';

export const SYSTEM_NAMES: Record<SystemId, string> = { words: 'war of words', feats: 'feat' };

export function contestOf(table: Table): Contest | undefined {
  return table.contest.get('contest');
}

/** Opposed rolls, open and held ones included, wait until a contest is over. */
export function checkStageFree(table: Table, { needsStage }: Rule<object>): Refusal | null {
  const contest = contestOf(table);
  return contest ? refuseIf(needsStage, `Finish the ${SYSTEM_NAMES[contest.system]} first.`) : null;
}
