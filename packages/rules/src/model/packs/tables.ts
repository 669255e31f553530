import * as z from 'zod/mini';
import { complaint, id, line, msg } from '../../lib';
import { goal } from '../records/conflict';
import { figureSheet, vulnerabilityWords } from '../records/crew';
import { comeback } from '../records/plan';
import { islandName } from '../records/voyage';

function some<Item extends z.ZodMiniType>(item: Item) {
  return z.array(item).check(z.minLength(1, complaint(msg('list-needs-least', 'This list needs at least one item.'))));
}

/** `{menace}`, `{host}` and `{folk}` in its note stand for the island's three inhabitants. */
const seed = z.strictObject({ goal, note: line(msg('note', 'A note'), 400), mark: z.optional(vulnerabilityWords) });

/** The parts of a rolled island. Any of one theme's go with any others of it. */
export const theme = z.strictObject({
  id,
  names: some(islandName),
  sights: some(line(msg('sight', 'A sight'), 600)),
  /** They pose its dangers. */
  menaces: some(figureSheet),
  /** They offer its temptations. */
  hosts: some(figureSheet),
  /** They meet the ship, and have a part in both. */
  folk: some(figureSheet),
  dangers: some(seed),
  temptations: some(seed),
});
export type Theme = z.infer<typeof theme>;

const prompts = z.optional(z.array(line(msg('prompt', 'A prompt'), 200)));
const comebacks = z.optional(z.array(comeback));

/** What the oracle draws from. Every pack's lists are joined. */
export const oracleTables = z.strictObject({
  themes: z.optional(z.array(theme)),
  prompts: z.optional(
    z.strictObject({ place: prompts, person: prompts, name: prompts, want: prompts, twist: prompts }),
  ),
  /** For a thread that has no return of its own, and for a mariner `{name}` who is `dead` or has `stayed` ashore. */
  returns: z.optional(
    z.strictObject({
      oath: comebacks,
      curse: comebacks,
      debt: comebacks,
      enemy: comebacks,
      dead: comebacks,
      stayed: comebacks,
    }),
  ),
});
export type OracleTables = z.infer<typeof oracleTables>;
