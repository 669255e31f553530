import * as z from 'zod/mini';
import type { Draft } from './draft';
import { parse } from './parse';
import { type Refusal, refuse } from './refusal';
import type { Scene } from './scene';

/** One command: its shape, who may give it and when, and what comes of it. */
export type Rule<Args extends object> = {
  type: string;
  schema: z.ZodMiniType<Args>;
  /** Reads only what the actor can see, so that a browser reaches the same answer as the server. */
  check(scene: Scene, args: Args): Refusal | null;
  decide(draft: Draft, args: Args): void;
};

export function rule<Shape extends z.core.$ZodLooseShape>(
  type: string,
  shape: Shape,
  body: Pick<Rule<z.output<z.ZodMiniObject<Shape, z.core.$strict>>>, 'check' | 'decide'>,
) {
  return { type, schema: z.strictObject(shape), ...body };
}

/** The rule's own check, after those that hold for every command. */
export function checkRule<Args extends object>(scene: Scene, rule: Rule<Args>, args: Args): Refusal | null {
  if (!scene.table.seat.has(scene.actor)) return refuse('Only a player at this table can do that.');
  const length = 'text' in args && typeof args.text === 'string' ? args.text.length : 0;
  if (length > scene.limits.text) {
    return refuse(`That text is ${length} characters long, and the limit is ${scene.limits.text}.`);
  }
  return rule.check(scene, args);
}

/** What the server would say to this input. */
export function foresee<Args extends object>(scene: Scene, rule: Rule<Args>, input: Args): Refusal | null {
  const parsed = parse(rule.schema, input);
  return parsed.refusal ?? checkRule(scene, rule, parsed.value);
}
