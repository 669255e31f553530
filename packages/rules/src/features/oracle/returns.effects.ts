import { all, need, reworded } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { clipped, type Phrase, withSlots } from '../../lib';
import { type Comeback, comeback, type PlanRecord, type Thread } from '../../model';
import { allMariners, isLastIsland, languageOf } from '../../state';
import { fresh } from '../crew/examples.queries';
import { fitted } from '../options/options.queries';
import { openThreads } from '../threads/threads.queries';

type Due = { about: string; where: Phrase; trials: readonly Comeback[]; name?: string };

function stock({ env, table }: Transaction, kind: Thread['type'] | 'dead' | 'stayed'): Comeback[] {
  return env.library(languageOf(table)).tables.flatMap(({ returns }) => returns?.[kind] ?? []);
}

/** The return that a thread's own island wrote for it. */
function written({ table, env }: Transaction, { from = '' }: Thread): Comeback | undefined {
  const plan =
    table.omen.get(from)?.plan ?? env.library(languageOf(table)).islands.get(table.island.get(from)?.source ?? '');
  if (!plan?.follows) return undefined;
  const { type: _type, words: _words, after: _after, on: _on, ...trial } = plan.follows;
  return comeback.safeParse(trial).data;
}

function allDue(tx: Transaction): Due[] {
  const { returned = [] } = need(tx.table, 'voyage');
  const threads = openThreads(tx.table).map((thread): Due => {
    const own = written(tx, thread);
    return { about: thread.id, where: thread.where, trials: own ? [own] : stock(tx, thread.type) };
  });
  const lost = allMariners(tx.table).flatMap(({ id, name, lost }): Due | [] =>
    lost
      ? { about: id, name, where: lost.where, trials: stock(tx, lost.fate === 'mortality' ? 'dead' : 'stayed') }
      : [],
  );
  return [...threads, ...lost].filter(({ about, trials }) => !returned.includes(about) && trials.length > 0);
}

/**
 * What comes back on the island that the ship is about to reach: one open thread or lost mariner, once each. One from the
 * last island waits half of the time, unless the voyage is about to end.
 */
export function drawReturn(tx: Transaction): PlanRecord['returning'] {
  const { table, env } = tx;
  const latest = table.island.get(need(table, 'voyage').island ?? '');
  const due = allDue(tx);
  const older = due.filter(({ where }) => where !== latest?.name);
  if (!latest || due.length === 0 || (older.length === 0 && !isLastIsland(table) && env.pick(2) === 0))
    return undefined;
  const { about, name, trials } = fresh(due, (one) => !older.includes(one), env.pick);
  const met = all(table, 'omen').map(({ returning }) => returning?.trial.goal);
  const named = (trial: Comeback) =>
    reworded(comeback, trial, (words, field) =>
      clipped(withSlots(words, { name }, languageOf(tx.table)), field === 'name' ? 60 : 600),
    );
  const trial = named(fresh(trials, (one) => met.includes(named(one).goal), env.pick));
  const epithets = trial.figure.epithets.map((epithet) => fitted(table, epithet));
  return { about, figure: env.newId(), trial: { ...trial, figure: { ...trial.figure, epithets } } };
}
