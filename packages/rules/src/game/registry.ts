import { compile } from 'zod/mini';
import type { Env, RuleContext } from '../engine/context';
import { type History, type HistoryQuery, NO_HISTORY } from '../engine/history';
import type { Rule } from '../engine/rule';
import { type Decision, type Transaction, transact } from '../engine/transaction';
import * as charting from '../features/chart/chart.commands';
import { checkInFull } from '../features/checks/checks.queries';
import { mendPassage } from '../features/chronicle/mend.commands';
import * as telling from '../features/chronicle/story.commands';
import * as aftermath from '../features/conflict/aftermath.commands';
import * as fighting from '../features/conflict/combat.commands';
import * as declaring from '../features/conflict/declare.commands';
import * as holds from '../features/conflict/holds.commands';
import * as onlookers from '../features/conflict/onlookers.commands';
import * as gathering from '../features/conflict/pools.commands';
import * as rolling from '../features/conflict/roll.commands';
import * as ties from '../features/conflict/ties.commands';
import * as voiding from '../features/conflict/void.commands';
import * as making from '../features/crew/crew.commands';
import * as sailing from '../features/crew/departure.commands';
import * as sheets from '../features/crew/sheets.commands';
import { withdrawWords } from '../features/erasure/sweep.commands';
import { leaveToFates } from '../features/fates/fates.commands';
import { setOptions } from '../features/options/options.commands';
import { OPTIONS } from '../features/options/options.queries';
import * as planning from '../features/oracle/plans.commands';
import * as showing from '../features/pictures/pictures.commands';
import * as safety from '../features/safety/safety.commands';
import * as endings from '../features/scores/endings.commands';
import * as reckoning from '../features/scores/reckoning.commands';
import * as handover from '../features/seats/handover.commands';
import * as keeping from '../features/seats/keeper.commands';
import * as alone from '../features/solo/solo.commands';
import * as chat from '../features/talk/chat.commands';
import * as spinning from '../features/threads/threads.commands';
import { markAct } from '../features/undo/acts.effects';
import * as undoing from '../features/undo/undo.commands';
import * as islands from '../features/voyage/islands.commands';
import * as notes from '../features/voyage/notes.commands';
import { type Parsed, parse } from '../lib/parse';
import { type Refusal, refuse } from '../lib/refusal';
import { isUnsigned } from '../state/pause.queries';
import { applyConsequences } from './consequences';
import { SYSTEMS } from './systems';

// Each of these modules exports rules and nothing else.
const MODULES: Record<string, Rule<object>>[] = [
  handover,
  keeping,
  making,
  sailing,
  sheets,
  islands,
  notes,
  { mendPassage, withdrawWords, setOptions, leaveToFates },
  safety,
  telling,
  chat,
  charting,
  planning,
  spinning,
  showing,
  undoing,
  onlookers,
  alone,
  fighting,
  declaring,
  gathering,
  rolling,
  aftermath,
  ties,
  holds,
  voiding,
  reckoning,
  endings,
];

export const RULES: ReadonlyMap<string, Rule<object>> = new Map(
  [
    ...MODULES.flatMap((rules) => Object.values(rules)),
    ...Object.values(SYSTEMS).flatMap(({ rules }) => rules),
    ...Object.values(OPTIONS).flatMap(({ rules = [] }) => rules),
  ].map((rule) => [rule.type, rule]),
);

export type Command = { rule: Rule<object>; args: object };

const compiled = new Map<Rule<object>, Rule<object>['schema']>();

/** Compiling needs `eval`, which a browser's `precheck` does without. The results and the errors are the same. */
function schemaOf(rule: Rule<object>): Rule<object>['schema'] {
  const schema = compiled.get(rule) ?? compile(rule.schema);
  compiled.set(rule, schema);
  return schema;
}

export function parseCommand(type: string, input: unknown): Parsed<Command> {
  const rule = RULES.get(type);
  if (!rule) return { value: null, refusal: refuse(`There is no command “${type}”.`) };
  const parsed = parse(schemaOf(rule), input);
  return parsed.refusal ? parsed : { value: { rule, args: parsed.value }, refusal: null };
}

export function check(ctx: RuleContext, command: Command): Refusal | null {
  return checkInFull(ctx, command.rule, command.args);
}

/** What a command that `check` has passed needs from the store, if anything. */
export function historyQueryOf(ctx: RuleContext, { rule, args }: Command): HistoryQuery | null {
  return rule.history?.query(ctx, args) ?? null;
}

export function checkHistory(ctx: RuleContext, { rule, args }: Command, history: History): Refusal | null {
  return rule.history?.check(ctx, args, history) ?? null;
}

/** What comes of a command that has passed its checks. */
export function decide(ctx: RuleContext, { rule, args }: Command, env: Env, history = NO_HISTORY): Decision {
  function write(tx: Transaction): void {
    rule.decide(tx, args);
    applyConsequences(tx);
    // The Fates may move as a pause is lifted, and an act would say whose the lift was.
    markAct(tx, ctx.table, isUnsigned(rule.type) ? null : rule.type);
  }
  return transact(ctx, env, write, history);
}
