import * as z from 'zod/mini';
import type { Refusal } from '../lib/refusal';
import type { EpithetText } from '../model/records/crew';
import type { Scene } from './context';
import type { Past, Want } from './history';
import type { Draft } from './transaction';

/** One command: its shape, who may give it and when, and what comes of it. */
export type Rule<Args extends object> = {
  type: string;
  schema: z.ZodMiniType<Args>;
  /** Reads only what the actor can see, so that a browser reaches the same answer as the server. */
  check(scene: Scene, args: Args): Refusal | null;
  /** The epithets that it puts into play, whose traits must be as this table wants them. */
  epithets?(scene: Scene, args: Args): readonly EpithetText[];
  /** For a command that reads what is stored. This second check runs only on the server, once the first has passed. */
  past?: { want(scene: Scene, args: Args): Want; check(scene: Scene, args: Args, past: Past): Refusal | null };
  decide(draft: Draft, args: Args): void;
};

export function rule<Shape extends z.core.$ZodLooseShape>(
  type: string,
  shape: Shape,
  body: Omit<Rule<z.output<z.ZodMiniObject<Shape, z.core.$strict>>>, 'type' | 'schema'>,
) {
  return { type, schema: z.strictObject(shape), ...body };
}
