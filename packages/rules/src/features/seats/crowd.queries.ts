import { all, type Table } from '../../engine';
import type { RecordOf } from '../../model';
import { liveConflict } from '../../state';

export type Suggestion = RecordOf['suggestion'];

export function crowdTakesPart(table: Table): boolean {
  return table.offices.get('offices')?.crowd === true;
}

/** The twists that spectators can vote for. */
export function ballotOf(table: Table): Suggestion[] {
  const live = crowdTakesPart(table) ? liveConflict(table) : undefined;
  return all(table, 'suggestion').filter(({ conflict }) => conflict === live?.id);
}

/**
 * What a vote is held under. A player's next suggestion has the same id as their last, and must not inherit its votes.
 * The words are summed, so that this stays short enough to pass between servers.
 */
export function ballotKeyOf({ id, conflict, words }: Suggestion): string {
  const sum = [...words].reduce((sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 0);
  return `${id} ${conflict} ${sum}`;
}
