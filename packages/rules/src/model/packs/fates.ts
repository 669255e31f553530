import english from '@wine-dark-sea/content/en/fates.json' with { type: 'json' };
import * as z from 'zod/mini';
import { byLanguage } from '../../lib';
import { STANCES } from '../dice/war-of-words';
import { ODDS, PROMPTS } from '../records/oracle';

/** An emphatic answer, a plain one and a qualified one. */
const answers = z.tuple([z.string(), z.string(), z.string()]);

const fatesWords = z.strictObject({
  /** What a figure says in a war of words, if its island gives it nothing. */
  taunts: z.record(z.enum(STANCES), z.tuple([z.string()], z.string())),
  /** What is told when a lone trial takes the last point of `{name}`. */
  lastPoint: z.strictObject({ harm: z.string(), detention: z.string() }),
  oracle: z.strictObject({ yes: answers, no: answers, aloud: z.record(z.enum([...ODDS, ...PROMPTS]), z.string()) }),
});

export const FATES_WORDS = /* @__PURE__ */ byLanguage('fates', fatesWords, english);
