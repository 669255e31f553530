import type * as z from 'zod/mini';
import { type Env, type History, type HistoryQuery, NO_HISTORY, type Rule, type RuleContext } from '../engine';
import { type Decision, type Transaction, transact } from '../engine/transaction';
import * as features from '../features';
import { checkInFull } from '../features/checks/checks.queries';
import { followErasures } from '../features/edition/revisions.effects';
import * as feats from '../features/feats';
import { countSyllables } from '../features/options/syllables';
import { moverOf, noteAnswer, setClocks } from '../features/pace/clocks.effects';
import { markAct } from '../features/undo/acts.effects';
import * as warOfWords from '../features/war-of-words';
import { msg, type Parsed, parse, type Refusal, refuse } from '../lib';
import { isUnsigned } from '../state';
import { applyConsequences } from './consequences';

features.provideCounter(countSyllables);

// Every rule that one of these three exports is a command.
type RulesOf<Module> = Extract<Module[keyof Module], { type: string; schema: unknown }>;
type AnyRule = RulesOf<typeof features> | RulesOf<typeof feats> | RulesOf<typeof warOfWords>;

export type CommandType = AnyRule['type'];
export type ArgsOf<Type extends CommandType> = z.input<Extract<AnyRule, { type: Type }>['schema']>;

function isRule(exported: unknown): exported is Rule<object> {
  return typeof exported === 'object' && exported !== null && 'schema' in exported && 'decide' in exported;
}

export const RULES: ReadonlyMap<string, Rule<object>> = new Map(
  [features, feats, warOfWords]
    .flatMap((module): unknown[] => Object.values(module))
    .filter(isRule)
    .map((rule) => [rule.type, rule]),
);

/** `nonce` is the sender's share in any dice that the command draws. */
export type Command = { rule: Rule<object>; args: object; nonce?: string };

export function parseCommand(type: string, input: unknown): Parsed<Command> {
  const rule = RULES.get(type);
  if (!rule) return { value: null, refusal: refuse(msg('no-command', 'There is no command “{type}”.', { type })) };
  const parsed = parse(rule.schema, input);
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
export function decide(ctx: RuleContext, { rule, args, nonce }: Command, env: Env, history = NO_HISTORY): Decision {
  function write(tx: Transaction): void {
    tx.nonce = nonce ?? null;
    rule.decide(tx, args);
    const mover = moverOf(tx, ctx.table);
    if (mover) tx.as(mover, () => noteAnswer(tx));
    applyConsequences(tx);
    // Time does not run in a pause.
    if (tx.table.pause.size < ctx.table.pause.size) tx.clear('clock');
    // Adding to the story buys no more time for a move that is owed.
    setClocks(tx, mover, !/^(story|spotlight)\./.test(rule.type));
    // The Fates may move as a pause is lifted, and an act would say whose the lift was.
    markAct(tx, ctx.table, isUnsigned(rule.type) ? null : rule.type);
    followErasures(tx, ctx.table);
  }
  return transact(ctx, env, write, history);
}
