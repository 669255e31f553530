import type { Transaction } from '../../engine/transaction';
import { type Figure, MAX_INHABITANTS, type Plan, type PlanRecord, TRIALS, type TrialKind } from '../../model';
import { gmOf, holderOf, isAlone, islandOf } from '../../state';
import { reroll } from './generate.queries';
import { figuresHere } from './plans.queries';

/** A plan for the GM of an island that is already peopled. The first figure poses the danger, and the next the temptation. */
export function drawPlanHere(
  tx: Transaction,
  island: { id: string; name: string },
  present: readonly Figure[],
): PlanRecord {
  const { table, env } = tx;
  const figures = present.slice(0, MAX_INHABITANTS);
  const bare: Plan = {
    name: island.name,
    text: '',
    inhabitants: figures.map(({ name, status }) => ({ name, status, epithets: [] })),
    danger: { by: 0, goal: '', note: '' },
    temptation: { by: Math.min(1, figures.length - 1), goal: '', note: '' },
  };
  const heard = table.trials.get('trials')?.heard;
  const plan = TRIALS.reduce((plan, kind) => reroll(table, plan, kind, env.pick, heard), bare);
  const holder = holderOf(table, gmOf(table));
  return { kind: 'omen', id: island.id, holder, plan, figures: figures.map(({ id }) => id) };
}

/** What the Fates still had in store when a friend joined, as a plan for the GM who takes their place. */
function planFromFates(tx: Transaction, island: { id: string; name: string }): PlanRecord | null {
  const trials = tx.table.trials.get('trials');
  if (trials?.island !== island.id || trials.ahead.length === 0 || isAlone(tx.table)) return null;
  const figures = figuresHere(tx.table);
  if (figures.length === 0) return null;
  const planned = drawPlanHere(tx, island, figures);
  const trial = (kind: TrialKind) => {
    const drawn = planned.plan[kind];
    const ahead = trials.ahead.find(({ trial }) => trial === kind);
    if (ahead) return { ...drawn, by: Math.max(0, planned.figures.indexOf(ahead.figure)) };
    return { ...drawn, goal: trials.heard.at(-1) ?? drawn.goal, note: '' };
  };
  return { ...planned, plan: { ...planned.plan, danger: trial('danger'), temptation: trial('temptation') } };
}

/** The plan of the island where the ship is belongs to whoever is GM, however they came to be. */
export function keepPlanWithGm(tx: Transaction): void {
  const { table } = tx;
  const island = table.omen.size + table.trials.size > 0 && islandOf(table);
  const planned = island && (table.omen.get(island.id) ?? planFromFates(tx, island));
  if (!planned) return;
  const holder = holderOf(table, gmOf(table));
  if (table.omen.get(planned.id)?.holder !== holder) tx.put({ ...planned, holder });
}
