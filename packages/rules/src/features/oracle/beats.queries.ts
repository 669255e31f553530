import type { RuleContext, Table } from '../../engine';
import type { PlanRecord, TrialKind } from '../../model';
import { TRIALS } from '../../model';
import { inPlay, longestWaiting, unlit, visitOf } from '../../state';
import { isRipe } from '../spotlight/leading.effects';
import { figuresHere, planHere } from './plans.queries';

/** The GM's likeliest next step in free play. */
export type Beat =
  | { step: 'ask'; seat: string }
  | { step: 'bring-on'; inhabitant: number }
  | { step: 'read' | 'declare'; trial: TrialKind }
  | { step: 'people' | 'reckon' };

/** The plan's next step, up to its last trial. One whose figure has died or left is passed over. */
function plannedBeat(table: Table, { plan, figures }: PlanRecord): Beat | null {
  const { read, posed } = visitOf(table);
  for (const trial of TRIALS.filter((kind) => !posed.includes(kind))) {
    const figure = table.character.get(figures[plan[trial].by] ?? '');
    if (!figure) return { step: 'bring-on', inhabitant: plan[trial].by };
    if (!inPlay(figure)) return { step: read.includes(trial) ? 'declare' : 'read', trial };
  }
  return null;
}

/** Questions alternate with the plan's steps for as long as someone has had no part. The plan is played to its end. */
export function nextBeat(ctx: RuleContext): Beat {
  const { table, actor } = ctx;
  const { asked, settled } = visitOf(table);
  const planned = planHere(table, actor);
  const [next] = longestWaiting(ctx);
  const ask: Beat = next ? { step: 'ask', seat: next.id } : { step: 'reckon' };
  const beat = planned ? plannedBeat(table, planned) : null;
  const met = figuresHere(table).length;
  if (beat?.step === 'declare') return beat;
  if (next && (asked + settled === 0 || (unlit(ctx).length > 0 && asked <= met + settled))) return ask;
  if (beat) return beat;
  return isRipe(ctx) ? { step: 'reckon' } : met === 0 ? { step: 'people' } : ask;
}
