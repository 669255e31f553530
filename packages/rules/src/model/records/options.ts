import * as z from 'zod/mini';
import { id, line, msg } from '../../lib';

export const OPTION_IDS = [
  'momentum-die',
  'borrowed-epithets',
  'take-the-blow',
  'sacrifice',
  'dantes-crew',
  'countering',
  'epithets-at-stake',
  'bestowing',
  'stripping',
  'metrical-epithets',
  'no-odds',
] as const;
export const optionId = z.enum(OPTION_IDS);
export type OptionId = z.infer<typeof optionId>;

export const objectName = line(msg('name-object', 'A name for the object'), 60);

/** An epithet that has left its owner, under the epithet's id. In a vessel, it serves whoever carries that. */
export const shelved = z.strictObject({
  kind: z.literal('shelved'),
  id,
  owner: id,
  vessel: z.nullable(z.strictObject({ name: objectName, carrier: id })),
});

/** The epithet that a conflict is fought over, under the conflict's id. */
export const wager = z.strictObject({ kind: z.literal('wager'), id, owner: id, epithet: id });
