import * as z from 'zod/mini';
import type { Refusal } from '../lib';
import type { EpithetText } from '../model';
import type { RuleContext } from './context';
import type { History, HistoryQuery } from './history';
import type { Transaction } from './transaction';

/** One command: its shape, who may give it and when, and what comes of it. */
export type Rule<Args extends object, Type extends string = string> = {
  type: Type;
  schema: z.ZodMiniType<Args>;
  /** It is not play, but talk, putting things right or running the table, so a pause does not stop it. */
  whilePaused?: true;
  /** It keeps people safe, shuts someone out or makes room, so a table at its size limit still takes it. */
  whenFull?: true;
  /** It waits until a war of words or a feat is over. */
  needsStage?: true;
  /** Reads only what the actor can see, so that a browser reaches the same answer as the server. */
  check(ctx: RuleContext, args: Args): Refusal | null;
  /** The epithets that it puts into play, whose traits must be as this table wants them. */
  epithets?(ctx: RuleContext, args: Args): readonly EpithetText[];
  /** For a command that reads what is stored. This second check runs only on the server, once the first has passed. */
  history?: {
    query(ctx: RuleContext, args: Args): HistoryQuery;
    check(ctx: RuleContext, args: Args, history: History): Refusal | null;
  };
  decide(tx: Transaction, args: Args): void;
};

export function rule<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
  body: Omit<Rule<z.output<z.ZodMiniObject<Shape, z.core.$strict>>>, 'type' | 'schema'>,
) {
  return { type, schema: z.strictObject(shape), ...body };
}
