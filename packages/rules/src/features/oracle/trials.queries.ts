import type { RuleContext, Table } from '../../engine';
import { clipped, withSlots } from '../../lib';
import {
  type Character,
  type Fate,
  type Inhabitant,
  type Mariner,
  type Motivation,
  OWN_TRIALS,
  type Plan,
  type PlanRecord,
  type Result,
  type Stake,
  type Trial,
  type TrialKind,
  WAYS,
  type Way,
  type WayKind,
} from '../../model';
import {
  ableMariners,
  basicsOf,
  encounterOf,
  languageOf,
  liveMotivations,
  longestWaiting,
  ODYSSEUS,
  stockMotivation,
  stockWords,
} from '../../state';
import { figuresHere } from './plans.queries';

/** A figure of a plan, with the id that is kept for them. */
export type Cast = { sheet: Inhabitant; figure: string };
/** One of a plan's trials, with all that it takes to pose it. */
export type Posed = Cast & { kind: TrialKind; trial: Trial; stake: Stake };

export const FATE_AT_STAKE: Record<Stake, Fate> = { harm: 'mortality', detention: 'wanderlust' };

export function stakeOf(plan: Plan, kind: TrialKind): Stake {
  return kind === 'danger' ? 'harm' : kind === 'temptation' ? 'detention' : (plan.moment?.stakes ?? 'harm');
}

/** In the order in which they are played. Whatever returns does so as the crew make ready to leave. */
export function trialsOf({ plan, figures, returning }: PlanRecord): Posed[] {
  const own = [...new Set([...(plan.order ?? []), ...OWN_TRIALS])].flatMap((kind): Posed | [] => {
    const trial = plan[kind];
    const [sheet, figure] = trial ? [plan.inhabitants[trial.by], figures[trial.by]] : [];
    return trial && sheet && figure ? { kind, trial, sheet, figure, stake: stakeOf(plan, kind) } : [];
  });
  if (!returning) return own;
  const { trial, figure } = returning;
  return [...own, { kind: 'return', trial, sheet: trial.figure, figure, stake: trial.stakes }];
}

export function trialOf(planned: PlanRecord, kind: TrialKind | undefined): Posed | undefined {
  return trialsOf(planned).find((posed) => posed.kind === kind);
}

/** Whoever has come on in that part. A plan that was fetched again from its pack knows them only by name. */
export function figureFor(table: Table, { sheet, figure }: Cast): Character | undefined {
  return table.character.get(figure) ?? figuresHere(table).find(({ name }) => name === sheet.name);
}

/** Those who have yet to come on, and are due to at this point. */
export function entering(table: Table, { plan, figures }: PlanRecord, at: Inhabitant['enters'] | 'return') {
  return plan.inhabitants.flatMap((sheet, place) => {
    const cast = { sheet, figure: figures[place] ?? '', place };
    return sheet.enters === at && !figureFor(table, cast) ? cast : [];
  });
}

function writtenWays(trial: Trial): WayKind[] {
  return WAYS.filter((way) => trial[way]?.label.trim());
}

/** A trial that has no ways in of its own has all four. He can always give way. */
export function waysOf({ trial }: Posed): WayKind[] {
  const written = writtenWays(trial);
  return WAYS.filter((way) => written.length === 0 || written.includes(way) || way === 'yield');
}

/** The trial's own words where it has them, and the stock ones where not. */
export function wayOf(table: Table, { trial, stake }: Posed, way: WayKind): Way {
  const written = Object.entries(trial[way] ?? {}).filter(([, part]) => part.length > 0);
  return { ...basicsOf(table).ways[stake][way], ...Object.fromEntries(written) };
}

export function markOf(table: Table, { trial, stake }: Posed): string {
  return trial.mark || basicsOf(table).ways[stake].mark;
}

/** Whose moment it is: a mariner of whoever has waited longest, and on a lone voyage each in turn. */
export function marinerFor(ctx: Pick<RuleContext, 'table' | 'presence'>): Mariner | undefined {
  const able = ableMariners(ctx.table);
  const chosen = able.find(({ id }) => id === encounterOf(ctx.table)?.mariner);
  const waiting = longestWaiting(ctx).flatMap(({ id }) => able.filter(({ seat }) => seat === id));
  return chosen ?? waiting[0] ?? able[ctx.table.island.size % able.length];
}

/** Whoever bears what comes of a way in. */
export function triedBy(kind: TrialKind, way: WayKind, mariner: string | undefined): string {
  return way === 'send' || (kind === 'moment' && way === 'yield') ? (mariner ?? '') : ODYSSEUS;
}

export function naming(table: Table, text: string, mariner: { name: string } | undefined): string {
  return withSlots(text, { mariner: mariner?.name ?? stockWords(table, 'mariner') }, languageOf(table));
}

/** What is read out before a trial. One that has no ways in of its own begins by saying what is wanted. */
export function setUpOf(table: Table, { trial, sheet }: Pick<Posed, 'trial' | 'sheet'>): string {
  const { goal, note } = trial;
  if (note && writtenWays(trial).length > 0) return note;
  const aim = goal
    .trim()
    .replace(/^to /i, '')
    .replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  return `${stockWords(table, 'means', { name: sheet.name, aim })}${/[.!?…”»]$/.test(aim) ? '' : '.'} ${note}`.trim();
}

/** The mariner whom the words of the trial in hand are about. */
export function namedMariner(table: Table): Character | undefined {
  const { mariner, taken } = encounterOf(table) ?? {};
  return table.character.get((taken?.way === 'send' ? taken.who : mariner) ?? '');
}

export function outcomeOf(table: Table, posed: Posed, way: WayKind, result: Result): string {
  return naming(table, wayOf(table, posed, way)[result] ?? '', namedMariner(table));
}

/** The motivation that a win would advance, with the words for that. */
export function servedBy(table: Table, { serves = [] }: Trial): { motivation: Motivation; words: string } | undefined {
  return serves.flatMap(({ motivation: id, words }) => {
    const motivation = liveMotivations(table).find((one) => stockMotivation(table, one)?.id === id);
    return motivation ? { motivation, words } : [];
  })[0];
}

/** The conflict that a way in comes to, between `figure` and `who`. */
export function declarationOf(
  table: Table,
  posed: Posed,
  way: WayKind,
  figure: string,
  who: string,
  mariner?: { name: string },
) {
  const resists = way === 'resist';
  return {
    active: resists ? figure : who,
    resisting: resists ? who : figure,
    goal: clipped(naming(table, resists ? posed.trial.goal : wayOf(table, posed, way).label, mariner), 200),
    stakes: { harm: posed.stake === 'harm', detention: posed.stake === 'detention' },
    onMomentum: false,
    combat: false,
  };
}
