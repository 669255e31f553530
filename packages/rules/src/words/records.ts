import * as z from 'zod/mini';
import { id } from '../table/fields';

/** A character’s sheet for a war of words, under the character’s id. */
const wordSheet = z.strictObject({ kind: z.literal('wordSheet'), id });

/** The war of words that is on the stage. */
const war = z.strictObject({ kind: z.literal('war'), id });

/** A stance that has been picked, and is not yet shown. */
const stance = z.strictObject({ kind: z.literal('stance'), id, holder: id });

/** A word that this table has added to the list. */
const word = z.strictObject({ kind: z.literal('word'), id });

export const WORDS_RECORDS = [wordSheet, war, stance, word] as const;
