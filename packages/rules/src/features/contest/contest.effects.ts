import { need, type RuleContext } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { closed, listOf, type Message, msg, type Phrase, type Refusal, refuse, refuseIf, sameData } from '../../lib';
import type { Contest, SystemId, Working } from '../../model';
import {
  contestOf,
  during,
  freeToAct,
  gmOnly,
  liveConflict,
  markParticipants,
  noChoicePending,
  notDoomed,
  updateVisit,
} from '../../state';

// What every system needs to take the stage, to tell the chronicle, and to leave.

export function mayBegin(ctx: RuleContext, system: SystemId, characters: readonly string[]): Refusal | null {
  const { table } = ctx;
  return (
    gmOnly(
      ctx,
      system === 'words'
        ? msg('only-gm-begin', 'Only the GM can begin a war of words.')
        : msg('only-gm-begin-feat', 'Only the GM can begin a feat.'),
    ) ??
    during(ctx, 'island') ??
    refuseIf(liveConflict(table) ?? contestOf(table), msg('finish-live-conflict', 'Finish the live conflict first.')) ??
    noChoicePending(ctx) ??
    refuseIf(
      new Set(characters).size < characters.length,
      msg('character-take-part', 'A character can take part only once.'),
    ) ??
    characters.reduce<Refusal | null>((refusal, who) => refusal ?? freeToAct(table, who) ?? notDoomed(table, who), null)
  );
}

/** Returns the id that the contest's commands must quote. */
export function begin(tx: Transaction, system: SystemId, goal: string, characters: readonly string[]): string {
  markParticipants(tx, ...characters.map((who) => need(tx.table, 'character', who).seat));
  const contest = tx.env.newId();
  // Momentum is the right to act at once, and the last roll is no longer the latest thing.
  tx.clear('momentum', 'reveal', 'elegy', 'spotlight');
  tx.put({ kind: 'contest', id: 'contest', contest, system, goal, gauges: [], veiled: false });
  return contest;
}

/** Checks a command that answers this contest. */
export function inContest(ctx: RuleContext, system: SystemId, id: string): Refusal | null {
  const contest = contestOf(ctx.table);
  if (contest?.system !== system || contest.contest !== id)
    return refuse(
      system === 'words' ? msg('war-words-over', 'That war of words is over.') : msg('feat-over', 'That feat is over.'),
    );
  return noChoicePending(ctx);
}

/** Writes only what has changed, so that it can be called after every command. */
export function showStanding(tx: Transaction, standing: Partial<Pick<Contest, 'gauges' | 'veiled'>>): void {
  const contest = need(tx.table, 'contest');
  const next = { ...contest, ...standing };
  if (!sameData(next, contest)) tx.put(next);
}

export function lineUpSaid(side: readonly string[], foes: readonly string[]): Message {
  return foes.length ? msg('against', '{side} against {foes}.', { side, foes }) : closed(listOf(side));
}

/** Tells the chronicle of one step, with the gauges as they now stand. */
export function tellDeed(tx: Transaction, title: Phrase, workings: Working[] = []): void {
  const { system, gauges } = need(tx.table, 'contest');
  tx.log({ kind: 'deed', system, title, workings, gauges });
}

export function end(tx: Transaction): void {
  tx.clear('contest');
  updateVisit(tx, ({ settled }) => ({ settled: settled + 1 }));
}
