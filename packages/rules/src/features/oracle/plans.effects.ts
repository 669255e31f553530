import type { Draft } from '../../engine/transaction';
import type { Figure } from '../../model/records/crew';
import { MAX_INHABITANTS, type Omen, type Plan, TRIALS, type TrialKind } from '../../model/records/oracle';
import { islandOf } from '../../state/phases.queries';
import { gmOf, holderOf, isAlone } from '../../state/seats.queries';
import { reroll } from './generate.queries';
import { figuresHere } from './plans.queries';

/** A plan for the GM of an island that is already peopled. The first figure poses the danger, and the next the temptation. */
export function drawOmen(draft: Draft, island: { id: string; name: string }, present: readonly Figure[]): Omen {
  const { table, env } = draft;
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
function omenFromFates(draft: Draft, island: { id: string; name: string }): Omen | null {
  const trials = draft.table.trials.get('trials');
  if (trials?.island !== island.id || trials.ahead.length === 0 || isAlone(draft.table)) return null;
  const figures = figuresHere(draft.table);
  if (figures.length === 0) return null;
  const omen = drawOmen(draft, island, figures);
  const trial = (kind: TrialKind) => {
    const drawn = omen.plan[kind];
    const ahead = trials.ahead.find(({ trial }) => trial === kind);
    if (ahead) return { ...drawn, by: Math.max(0, omen.figures.indexOf(ahead.figure)) };
    return { ...drawn, goal: trials.heard.at(-1) ?? drawn.goal, note: 'The Fates have already declared this.' };
  };
  return { ...omen, plan: { ...omen.plan, danger: trial('danger'), temptation: trial('temptation') } };
}

/** The plan of the island where the ship is belongs to whoever is GM, however they came to be. */
export function keepPlanWithGm(draft: Draft): void {
  const { table } = draft;
  const island = table.omen.size + table.trials.size > 0 && islandOf(table);
  const omen = island && (table.omen.get(island.id) ?? omenFromFates(draft, island));
  if (!omen) return;
  const holder = holderOf(table, gmOf(table));
  if (table.omen.get(omen.id)?.holder !== holder) draft.put({ ...omen, holder });
}
