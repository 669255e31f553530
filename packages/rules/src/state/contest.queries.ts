import type { Rule, Table } from '../engine';
import { need } from '../engine';
import { msg, type Refusal, refuseIf } from '../lib';
import type { Contest } from '../model';
import { THE_FATES } from './seats.queries';

export function contestOf(table: Table): Contest | undefined {
  return table.contest.get('contest');
}

/** Who makes a character's moves in the contest. */
export function seatInContest(table: Table, character: string): string {
  return contestOf(table)?.fates?.includes(character) ? THE_FATES : need(table, 'character', character).seat;
}

/** Opposed rolls, open and held ones included, wait until a contest is over. */
export function checkStageFree(table: Table, { needsStage }: Rule<object>): Refusal | null {
  const contest = contestOf(table);
  return contest
    ? refuseIf(
        needsStage,
        contest.system === 'words'
          ? msg('finish-war-words', 'Finish the war of words first.')
          : msg('finish-feat-first', 'Finish the feat first.'),
      )
    : null;
}
