import { tell } from '../chronicle/passages';
import * as fighting from '../combat/fighting';
import * as aftermath from '../conflict/aftermath';
import * as declaring from '../conflict/declaring';
import * as gathering from '../conflict/gathering';
import * as holds from '../conflict/holds';
import * as rolling from '../conflict/rolling';
import * as ties from '../conflict/ties';
import * as voiding from '../conflict/voiding';
import * as making from '../crew/making';
import * as sailing from '../crew/sailing';
import * as sheets from '../crew/sheets';
import * as endings from '../fate/endings';
import * as reckoning from '../fate/reckoning';
import { setOptions } from '../options/choosing';
import { OPTIONS } from '../options/options';
import * as handover from '../seats/handover';
import * as keeping from '../seats/keeping';
import * as islands from '../voyage/islands';
import * as notes from '../voyage/notes';
import type { News } from './audience';
import { checkInFull } from './checking';
import { followThrough } from './consequences';
import { drafting } from './draft';
import { type Parsed, parse } from './parse';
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
  { tell, setOptions },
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
    ...Object.values(OPTIONS).flatMap(({ rules = [] }) => rules),
  ].map((rule) => [rule.type, rule]),
);

export type Command = { rule: Rule<object>; args: object };

export function parseCommand(type: string, input: unknown): Parsed<Command> {
  const rule = RULES.get(type);
  if (!rule) return { value: null, refusal: refuse(`There is no command “${type}”.`) };
  const parsed = parse(rule.schema, input);
  return parsed.refusal ? parsed : { value: { rule, args: parsed.value }, refusal: null };
}

export function check(scene: Scene, command: Command): Refusal | null {
  return checkInFull(scene, command.rule, command.args);
}

/** What comes of a command that `check` has passed. */
export function decide(scene: Scene, command: Command, env: Env): News {
  return drafting(scene, env, (draft) => {
    command.rule.decide(draft, command.args);
    followThrough(draft);
  });
}
