import { compile } from 'zod/mini';
import * as alone from '../alone/sailing';
import * as charting from '../chart/charting';
import { mendPassage } from '../chronicle/mending';
import * as telling from '../chronicle/telling';
import * as fighting from '../combat/fighting';
import * as aftermath from '../conflict/aftermath';
import * as declaring from '../conflict/declaring';
import * as gathering from '../conflict/gathering';
import * as holds from '../conflict/holds';
import * as onlookers from '../conflict/onlookers';
import * as rolling from '../conflict/rolling';
import * as ties from '../conflict/ties';
import * as voiding from '../conflict/voiding';
import { SYSTEMS } from '../contest/systems';
import * as making from '../crew/making';
import * as sailing from '../crew/sailing';
import * as sheets from '../crew/sheets';
import { withdrawWords } from '../erasure/sweeping';
import * as endings from '../fate/endings';
import * as reckoning from '../fate/reckoning';
import { setOptions } from '../options/choosing';
import { OPTIONS } from '../options/options';
import * as planning from '../oracle/planning';
import * as showing from '../pictures/showing';
import { isUnsigned } from '../safety/pause';
import * as safety from '../safety/safety';
import * as handover from '../seats/handover';
import * as keeping from '../seats/keeping';
import { leaveToFates } from '../stand-in/leaving';
import * as chat from '../talk/chat';
import * as spinning from '../threads/spinning';
import { markAct } from '../undo/acts';
import * as undoing from '../undo/undoing';
import * as islands from '../voyage/islands';
import * as notes from '../voyage/notes';
import { checkInFull } from './checking';
import { followThrough } from './consequences';
import { type Draft, drafting, type Outcome } from './draft';
import { type Parsed, parse } from './parse';
import { NO_PAST, type Past, type Want } from './past';
import { type Refusal, refuse } from './refusal';
import type { Rule } from './rule';
import type { Env, Scene } from './scene';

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

/** Compiling needs `eval`, which a browser's `foresee` does without. The results and the errors are the same. */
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

export function check(scene: Scene, command: Command): Refusal | null {
  return checkInFull(scene, command.rule, command.args);
}

/** What a command that `check` has passed needs from the store, if anything. */
export function wantOf(scene: Scene, { rule, args }: Command): Want | null {
  return rule.past?.want(scene, args) ?? null;
}

export function checkPast(scene: Scene, { rule, args }: Command, past: Past): Refusal | null {
  return rule.past?.check(scene, args, past) ?? null;
}

/** What comes of a command that has passed its checks. */
export function decide(scene: Scene, { rule, args }: Command, env: Env, past = NO_PAST): Outcome {
  function write(draft: Draft): void {
    rule.decide(draft, args);
    followThrough(draft);
    // The Fates may move as a pause is lifted, and an act would say whose the lift was.
    markAct(draft, scene.table, isUnsigned(rule.type) ? null : rule.type);
  }
  return drafting(scene, env, write, past);
}
