import type { RuleContext, Table } from '../../engine';
import type { PlanRecord, TrialKind } from '../../model';
import { ableMariners, encounterOf, inPlay, longestWaiting, unlit, visitOf } from '../../state';
import { isRipe } from '../spotlight/leading.effects';
import { figuresHere, planHere } from './plans.queries';
import { entering, figureFor, type Posed, trialsOf } from './trials.queries';

/** The GM's likeliest next step in free play: the island's next card, or a question. */
export type Beat =
  | { step: 'ask'; seat: string }
  | { step: 'bring-on'; inhabitant: number }
  | { step: 'read' | 'declare' | 'outcome'; trial: TrialKind }
  | { step: 'secret' | 'follower' | 'people' | 'reckon' };

/** A trial lapses with its figure, a moment with the last mariner, and a return if its cause has been settled. */
export function hasLapsed(table: Table, { returning }: PlanRecord, posed: Posed): boolean {
  const figure = figureFor(table, posed);
  if (figure && inPlay(figure)) return true;
  if (posed.kind !== 'return') return posed.kind === 'moment' && ableMariners(table).length === 0;
  const [thread, mariner] = [table.thread.get(returning?.about ?? ''), table.character.get(returning?.about ?? '')];
  return !visitOf(table).read.includes('return') && thread?.closed !== null && !(mariner && inPlay(mariner));
}

/** The secret is told after its own trial, and otherwise after the island's last. */
export function isSecretDue(table: Table, planned: PlanRecord): boolean {
  const { posed, told = [] } = visitOf(table);
  const own = trialsOf(planned).filter(({ kind }) => kind !== 'return');
  const place = own.findIndex(({ kind }) => kind === planned.plan.secretAfter);
  const before = place < 0 ? own : own.slice(0, place + 1);
  const isBehind = (trial: Posed) => posed.includes(trial.kind) || hasLapsed(table, planned, trial);
  return Boolean(planned.plan.secret) && !told.includes('secret') && !encounterOf(table) && before.every(isBehind);
}

export function isFollowerDue(table: Table, { plan: { follows } }: PlanRecord): boolean {
  const { results = [], told = [] } = visitOf(table);
  const result = results.find(({ trial }) => trial === follows?.after)?.result;
  if (!follows?.words || !result || told.includes('follower')) return false;
  return follows.on === 'any' || (follows.on === 'won') === (result === 'won');
}

function plannedBeat(table: Table, planned: PlanRecord): Beat | null {
  const encounter = encounterOf(table);
  if (encounter?.ended) return { step: 'outcome', trial: encounter.trial };
  if (encounter && !encounter.taken) return { step: 'declare', trial: encounter.trial };
  if (isSecretDue(table, planned)) return { step: 'secret' };
  if (isFollowerDue(table, planned)) return { step: 'follower' };
  const { posed } = visitOf(table);
  const [first] = posed.length ? [] : entering(table, planned, 'landfall');
  if (first) return { step: 'bring-on', inhabitant: first.place };
  const next = trialsOf(planned).find((trial) => !posed.includes(trial.kind) && !hasLapsed(table, planned, trial));
  return next ? { step: visitOf(table).read.includes(next.kind) ? 'declare' : 'read', trial: next.kind } : null;
}

/** Questions alternate with the plan's trials for as long as someone has had no part. The plan is played to its end. */
export function nextBeat(ctx: RuleContext): Beat {
  const { table, actor } = ctx;
  const { asked, settled } = visitOf(table);
  const planned = planHere(table, actor);
  const [next] = longestWaiting(ctx);
  const ask: Beat = next ? { step: 'ask', seat: next.id } : { step: 'reckon' };
  const beat = planned ? plannedBeat(table, planned) : null;
  const met = figuresHere(table).length;
  if (beat && beat.step !== 'read' && beat.step !== 'bring-on') return beat;
  if (next && (asked + settled === 0 || (unlit(ctx).length > 0 && asked <= met + settled))) return ask;
  if (beat) return beat;
  return isRipe(ctx) || (planned && met > 0 && unlit(ctx).length === 0)
    ? { step: 'reckon' }
    : met === 0
      ? { step: 'people' }
      : ask;
}
