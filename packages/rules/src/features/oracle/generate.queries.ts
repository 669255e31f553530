import { all, type Env, type Table } from '../../engine';
import { withSlots } from '../../lib';
import { type Inhabitant, MAIN_TRIALS, type MainTrial, type Plan, type Theme } from '../../model';
import { figuresOf, languageOf, stockWords } from '../../state';
import { fresh } from '../crew/examples.queries';
import { fitted } from '../options/options.queries';

/** `heard` holds goals that the table has already played for, since nobody can read an earlier GM's plan. */
export type Roller = { table: Table; themes: readonly Theme[]; pick: Env['pick']; heard?: readonly string[] };

/** A number is a place among the inhabitants. The first free place adds one. */
export type Part = 'name' | 'text' | MainTrial | number;

function wordsOf({ names, sights, menaces, hosts, folk, dangers, temptations }: Theme): string[] {
  const figures = [...menaces, ...hosts, ...folk].map(({ name }) => name);
  return [...names, ...sights, ...figures, ...[...dangers, ...temptations].map(({ goal }) => goal)];
}

function metOn({ table, heard = [] }: Roller): Set<string> {
  return new Set([
    ...heard,
    ...all(table, 'island').flatMap(({ name, text }) => [name, text]),
    ...figuresOf(table).map(({ name }) => name),
    ...all(table, 'omen').flatMap(({ plan }) => MAIN_TRIALS.map((kind) => plan[kind].goal)),
  ]);
}

/** The theme that most of a plan comes from. One that is all a player's own gets a theme that the voyage has not met. */
function themeOf(roller: Roller, plan?: Plan): Theme {
  const parts = plan ? [plan.name, plan.text, plan.danger.goal, plan.temptation.goal] : [];
  const own = [...parts, ...(plan?.inhabitants ?? []).map(({ name }) => name)];
  const shared = (theme: Theme) => wordsOf(theme).filter((words) => own.includes(words)).length;
  const most = Math.max(...roller.themes.map(shared));
  const met = metOn(roller);
  return fresh(
    roller.themes.filter((theme) => shared(theme) === most),
    (theme) => wordsOf(theme).some((words) => met.has(words)),
    roller.pick,
  );
}

/** One that the plan does not show, and that is new to this voyage, for as long as there is one. */
function draw<T>(roller: Roller, entries: readonly T[], words: (entry: T) => string, shown: readonly string[]): T {
  const others = entries.filter((entry) => !shown.includes(words(entry)));
  const met = metOn(roller);
  return fresh(others.length ? others : entries, (entry) => met.has(words(entry)), roller.pick);
}

function withInhabitant(roller: Roller, theme: Theme, plan: Plan, place: number): Plan {
  const names = plan.inhabitants.map(({ name }) => name);
  const role = place === plan.danger.by ? 'menaces' : place === plan.temptation.by ? 'hosts' : 'folk';
  const isSpent = theme[role].every(({ name }) => names.includes(name));
  const drawn = draw(
    roller,
    isSpent ? roller.themes.flatMap((any) => any[role]) : theme[role],
    ({ name }) => name,
    names,
  );
  const epithets = drawn.epithets.map((epithet) => fitted(roller.table, epithet));
  const sheet: Inhabitant = { ...drawn, epithets, ...(role === 'folk' && { enters: 'landfall' }) };
  const was = names[place];
  const renamed = (kind: MainTrial) => ({
    ...plan[kind],
    note: was?.trim() ? plan[kind].note.replaceAll(was, () => sheet.name) : plan[kind].note,
  });
  const inhabitants = plan.inhabitants.toSpliced(place, 1, sheet);
  return { ...plan, inhabitants, danger: renamed('danger'), temptation: renamed('temptation') };
}

function withPart(roller: Roller, theme: Theme, plan: Plan, part: Part): Plan {
  if (typeof part === 'number') return withInhabitant(roller, theme, plan, part);
  if (part === 'name' || part === 'text')
    return { ...plan, [part]: draw(roller, part === 'name' ? theme.names : theme.sights, String, [plan[part]]) };
  const { inhabitants, danger, temptation } = plan;
  const seed = draw(roller, part === 'danger' ? theme.dangers : theme.temptations, ({ goal }) => goal, [
    plan[part].goal,
  ]);
  const note = withSlots(
    seed.note,
    {
      menace: inhabitants[danger.by]?.name,
      host: inhabitants[temptation.by]?.name,
      folk:
        inhabitants.find((_, place) => place !== danger.by && place !== temptation.by)?.name ??
        stockWords(roller.table, 'crewman'),
    },
    languageOf(roller.table),
  );
  return { ...plan, [part]: { by: plan[part].by, ...seed, note } };
}

/** The new parts come from the theme that the rest of the plan has, so that they still agree. */
export function reroll(roller: Roller, plan: Plan, ...parts: Part[]): Plan {
  const theme = themeOf(roller, plan);
  return parts.reduce((plan, part) => withPart(roller, theme, plan, part), plan);
}

export const BLANK_PLAN: Plan = {
  name: '',
  text: '',
  inhabitants: [],
  danger: { by: 0, goal: '', note: '' },
  temptation: { by: 1, goal: '', note: '' },
};

/** A whole island, fit to be accepted as it is. */
export function generatePlan(roller: Roller): Plan {
  return reroll(roller, BLANK_PLAN, 'name', 'text', 0, 1, 2, ...MAIN_TRIALS);
}

/** Whatever that inhabitant posed falls to the first of the rest. */
export function withoutInhabitant(plan: Plan, place: number): Plan {
  const moved = <T extends { by: number }>(trial: T) => ({
    ...trial,
    by: trial.by === place ? 0 : trial.by - Number(trial.by > place),
  });
  return {
    ...plan,
    inhabitants: plan.inhabitants.toSpliced(place, 1),
    danger: moved(plan.danger),
    temptation: moved(plan.temptation),
    ...(plan.moment && { moment: moved(plan.moment) }),
  };
}
