import { all, type Env, type Table } from '../../engine';
import { bidiIsolated } from '../../lib';
import { type FigureSheet, type Plan, TRIALS, type Trial, type TrialKind } from '../../model';
import { figuresOf, odysseusOf } from '../../state';
import { fresh } from '../crew/examples.queries';
import { fitted } from '../options/options.queries';
import { DANGERS } from './dangers';
import { FOLK, HOSTS, MENACES } from './inhabitants';
import { NAMES, SIGHTS } from './places';
import { TEMPTATIONS } from './temptations';

type Pick = Env['pick'];

/** A number is a place among the inhabitants. The first free place adds one. */
export type Part = 'name' | 'text' | TrialKind | number;

const SEEDS = { danger: DANGERS, temptation: TEMPTATIONS };

/** One that is `allowed`, and new to this voyage for as long as any is. */
function draw<T>(entries: readonly T[], allowed: (entry: T) => boolean, met: (entry: T) => boolean, pick: Pick): T {
  return fresh(entries.filter(allowed), met, pick);
}

function drawPlace(table: Table, part: 'name' | 'text', pick: Pick, shown = ''): string {
  const met = (entry: string) => all(table, 'island').some((island) => island[part] === entry);
  return draw(part === 'name' ? NAMES : SIGHTS, (entry) => entry !== shown, met, pick);
}

export function exampleIsland(table: Table, pick: Pick): { name: string; text: string } {
  return { name: drawPlace(table, 'name', pick), text: drawPlace(table, 'text', pick) };
}

function drawInhabitant(table: Table, plan: Plan, place: number, pick: Pick): FigureSheet {
  const entries = place === plan.danger.by ? MENACES : place === plan.temptation.by ? HOSTS : FOLK;
  const others = plan.inhabitants.filter((_, index) => index !== place);
  const allowed = ({ name, status }: FigureSheet) =>
    !plan.inhabitants.some((sheet) => sheet.name === name) &&
    (others.length === 0 || others.some((sheet) => sheet.status !== status));
  const met = new Set(figuresOf(table).map(({ name }) => name));
  const sheet = draw(entries, allowed, ({ name }) => met.has(name), pick);
  return { ...sheet, epithets: sheet.epithets.map((epithet) => fitted(table, epithet)) };
}

/** A motivation may have any grammar, so it is only ever quoted. The two trials take different ones if they can. */
function drawTrial(table: Table, plan: Plan, kind: TrialKind, pick: Pick, heard: readonly string[]): Trial {
  const met = new Set([...heard, ...all(table, 'omen').map((planned) => planned.plan[kind].goal)]);
  const { goal, story, tie } = draw(
    SEEDS[kind],
    ({ goal }) => goal !== plan[kind].goal,
    ({ goal }) => met.has(goal),
    pick,
  );
  const quotes = odysseusOf(table).motivations.map(({ words }) => `“${bidiIsolated(words)}”`);
  const taken = (quote: string) => TRIALS.some((other) => other !== kind && plan[other].note.includes(quote));
  const ending = quotes.length ? `: ${fresh(quotes, taken, pick)}` : '.';
  return { by: plan[kind].by, goal, note: `${story} ${tie}${ending}` };
}

/** `heard` holds goals that the table has already played for, since nobody can read an earlier GM's plan. */
export function reroll(table: Table, plan: Plan, part: Part, pick: Pick, heard: readonly string[] = []): Plan {
  if (typeof part === 'number')
    return { ...plan, inhabitants: plan.inhabitants.toSpliced(part, 1, drawInhabitant(table, plan, part, pick)) };
  if (part === 'name' || part === 'text') return { ...plan, [part]: drawPlace(table, part, pick, plan[part]) };
  return { ...plan, [part]: drawTrial(table, plan, part, pick, heard) };
}

/** A whole island, fit to be accepted as it is. */
export function generatePlan(table: Table, pick: Pick, heard: readonly string[] = []): Plan {
  const bare: Plan = {
    ...exampleIsland(table, pick),
    inhabitants: [],
    danger: { by: 0, goal: '', note: '' },
    temptation: { by: 1, goal: '', note: '' },
  };
  const parts: Part[] = [0, 1, 2, ...TRIALS];
  return parts.reduce((plan, part) => reroll(table, plan, part, pick, heard), bare);
}

/** Whatever that inhabitant posed falls to the first of the rest. */
export function withoutInhabitant(plan: Plan, place: number): Plan {
  const moved = (trial: Trial) => ({ ...trial, by: trial.by === place ? 0 : trial.by - Number(trial.by > place) });
  const inhabitants = plan.inhabitants.toSpliced(place, 1);
  return { ...plan, inhabitants, danger: moved(plan.danger), temptation: moved(plan.temptation) };
}
