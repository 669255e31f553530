import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { type Refusal, refuse } from './refusal';

export type Parsed<T> = { value: T; refusal: null } | { value: null; refusal: Refusal };

const { localeError } = english();

const WORDING: z.core.ParseContext<z.core.$ZodIssue> = {
  error: (issue) => {
    const worded = localeError(issue);
    const plain = issue.code === 'invalid_union' ? 'That is not one of the known kinds' : worded;
    const cause = (typeof plain === 'string' ? plain : plain?.message) ?? 'Invalid input';
    const field = issue.path?.length ? ` at “${issue.path.join('.')}”` : '';
    return `Malformed${field}. ${cause.slice(0, 200)}.`;
  },
};

/** Reads untrusted input. A schema's own message stands as it is; any other gains the name of the field at fault. */
export function parse<S extends z.ZodMiniType>(schema: S, input: unknown): Parsed<z.output<S>> {
  const result = z.safeParse(schema, input, WORDING);
  if (result.success) return { value: result.data, refusal: null };
  return { value: null, refusal: refuse(result.error.issues[0]?.message ?? 'Malformed.') };
}
