import * as z from 'zod/mini';
import { id } from '../table/fields';

/** A character’s sheet for feats, under the character’s id. */
const bodySheet = z.strictObject({ kind: z.literal('bodySheet'), id });

/** The feat that is on the stage. */
const feat = z.strictObject({ kind: z.literal('feat'), id });

/** A weapon or a piece of armour that this table has added. */
const gear = z.strictObject({ kind: z.literal('gear'), id });

export const FEATS_RECORDS = [bodySheet, feat, gear] as const;
