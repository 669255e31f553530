import type { Scene } from '../../engine/context';
import { need } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { sameData } from '../../lib/edits';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import type { Contest, SystemId, Working } from '../../model/records/contest';
import { nothingOwed } from '../../state/choices.effects';
import { freeToAct, liveConflict, notDoomed } from '../../state/conflicts.queries';
import { contestOf, SYSTEM_NAMES } from '../../state/contest.queries';
import { during } from '../../state/phases.queries';
import { gmOnly } from '../../state/seats.queries';

// What every system needs to take the stage, to tell the chronicle, and to leave.

export function mayBegin(scene: Scene, system: SystemId, characters: readonly string[]): Refusal | null {
  const { table } = scene;
  return (
    gmOnly(scene, `begin a ${SYSTEM_NAMES[system]}`) ??
    during(scene, 'island') ??
    refuseIf(liveConflict(table) ?? contestOf(table), 'Finish the live conflict first.') ??
    nothingOwed(scene) ??
    refuseIf(new Set(characters).size < characters.length, 'A character can take part only once.') ??
    characters.reduce<Refusal | null>((refusal, who) => refusal ?? freeToAct(table, who) ?? notDoomed(table, who), null)
  );
}

/** Returns the id that the contest's commands must quote. */
export function begin(draft: Draft, system: SystemId, goal: string): string {
  const contest = draft.env.newId();
  // Momentum is the right to act at once, and the last roll is no longer the latest thing.
  draft.clear('momentum', 'reveal', 'elegy');
  draft.put({ kind: 'contest', id: 'contest', contest, system, goal, gauges: [], veiled: false });
  return contest;
}

/** Checks a command that answers this contest. */
export function inContest(scene: Scene, system: SystemId, id: string): Refusal | null {
  const contest = contestOf(scene.table);
  if (contest?.system !== system || contest.contest !== id) return refuse(`That ${SYSTEM_NAMES[system]} is over.`);
  return nothingOwed(scene);
}

/** Writes only what has changed, so that it can be called after every command. */
export function showStanding(draft: Draft, standing: Partial<Pick<Contest, 'gauges' | 'veiled'>>): void {
  const contest = need(draft.table, 'contest');
  const next = { ...contest, ...standing };
  if (!sameData(next, contest)) draft.put(next);
}

/** Tells the chronicle of one step, with the gauges as they now stand. */
export function tellDeed(draft: Draft, title: string, workings: Working[] = []): void {
  const { system, gauges } = need(draft.table, 'contest');
  draft.log({ kind: 'deed', system, title, workings, gauges });
}

export function end(draft: Draft): void {
  draft.clear('contest');
}
