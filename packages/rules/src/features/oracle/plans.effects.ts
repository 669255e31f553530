import type { Transaction } from '../../engine/transaction';
import {
  type Figure,
  type Island,
  MAIN_TRIALS,
  MAX_INHABITANTS,
  type Plan,
  type PlanRecord,
  type Spot,
} from '../../model';
import { gmOf, holderOf, isAlone, islandOf, languageOf, logPassage } from '../../state';
import { fitted } from '../options/options.queries';
import { land } from '../voyage/landfall.effects';
import { BLANK_PLAN, generatePlan, type Roller, reroll } from './generate.queries';
import { figuresHere } from './plans.queries';
import { drawReturn } from './returns.effects';

export function rollerOf({ table, env }: Transaction): Roller {
  const themes = env.library(languageOf(table)).tables.flatMap(({ themes = [] }) => themes);
  return { table, themes, pick: env.pick, heard: table.trials.get('trials')?.heard };
}

/** A pack's island, with the traits that this table wants. */
export function planFrom({ table, env }: Transaction, source = ''): Plan | undefined {
  const plan = env.library(languageOf(table)).islands.get(source);
  const inhabitants = plan?.inhabitants.map((sheet) => ({
    ...sheet,
    epithets: sheet.epithets.map((epithet) => fitted(table, epithet)),
  }));
  return plan && inhabitants && { ...plan, inhabitants };
}

function recordOf(tx: Transaction, island: string, plan: Plan): PlanRecord {
  const figures = plan.inhabitants.map(() => tx.env.newId());
  return { kind: 'omen', id: island, holder: holderOf(tx.table, gmOf(tx.table)), plan, figures };
}

/** Tells the sign and makes landfall, in the words of `teller`. Nobody has come on yet. */
export function landOn(tx: Transaction, plan: Plan, spot?: Spot, teller = tx.actor): PlanRecord {
  const { name, text, source, frieze, sign = '' } = plan;
  const returning = drawReturn(tx);
  tx.as(teller, () => logPassage(tx, 'free', sign));
  const island = land(tx, { name, text, source, frieze, spot }, teller);
  const planned = { ...recordOf(tx, island, plan), ...(returning && { returning }) };
  tx.put(planned);
  tx.remove({ kind: 'signs', id: planned.holder });
  return planned;
}

/** A plan for an island that is already peopled. The first figure poses the danger, and the next the temptation. */
export function drawPlanHere(tx: Transaction, { id, name }: Island, present: readonly Figure[]): PlanRecord {
  const figures = present.slice(0, MAX_INHABITANTS);
  const bare: Plan = {
    ...BLANK_PLAN,
    name,
    inhabitants: figures.map(({ name, status }) => ({ name, status, epithets: [] })),
    temptation: { ...BLANK_PLAN.temptation, by: Math.min(1, figures.length - 1) },
  };
  return { ...recordOf(tx, id, reroll(rollerOf(tx), bare, ...MAIN_TRIALS)), figures: figures.map(({ id }) => id) };
}

/** For an island whose plan was left out of a saved file, and for the Fates' trials of format 1, which had none. */
function recoveredPlan(tx: Transaction, island: Island, draws: boolean): PlanRecord | undefined {
  const trials = tx.table.trials.get('trials');
  const ahead = trials?.island === island.id ? trials.ahead : [];
  const plan = planFrom(tx, island.source);
  if (plan) {
    const planned = recordOf(tx, island.id, { ...plan, name: island.name, text: island.text });
    const kept = (place: number) => ahead.find(({ trial }) => trial !== 'return' && plan[trial]?.by === place)?.figure;
    return { ...planned, figures: planned.figures.map((id, place) => kept(place) ?? id) };
  }
  if (ahead.length === 0 || !draws) return undefined;
  const present = figuresHere(tx.table);
  if (present.length > 0) return drawPlanHere(tx, island, present);
  return recordOf(tx, island.id, { ...generatePlan(rollerOf(tx)), name: island.name, text: island.text });
}

/** The plan of the island where the ship is belongs to whoever is GM, however they came to be. With `draws`, one is rolled if need be. */
export function keepPlanWithGm(tx: Transaction, draws = !isAlone(tx.table)): void {
  const { table } = tx;
  const island = islandOf(table);
  const planned = island && (table.omen.get(island.id) ?? recoveredPlan(tx, island, draws));
  if (!planned) return;
  const holder = holderOf(table, gmOf(table));
  if (table.omen.get(planned.id)?.holder !== holder) tx.put({ ...planned, holder });
}
