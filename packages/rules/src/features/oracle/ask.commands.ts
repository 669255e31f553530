import * as z from 'zod/mini';
import { rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, optionalLine, withSlots } from '../../lib';
import { ODDS, type Odds, PROMPTS, type PromptKind } from '../../model';
import { FATES_WORDS } from '../../model/packs/fates';
import { gmOnly, holderOf, languageOf, logPassage, notOver, THE_FATES } from '../../state';
import { fresh } from '../crew/examples.queries';

const KEPT = 8;

/** The highest face of a d20 that means yes. */
export const YES_UP_TO: Record<Odds, number> = {
  'nearly-certain': 18,
  likely: 14,
  even: 10,
  unlikely: 6,
  'nearly-impossible': 2,
};

/** The outermost fifth of each answer's faces is emphatic, and the fifth nearest to the other answer is qualified. */
export function answerTo(odds: Odds, face: number, language: string): string {
  const yes = face <= YES_UP_TO[odds];
  const [depth, faces] = yes ? [face, YES_UP_TO[odds]] : [21 - face, 20 - YES_UP_TO[odds]];
  const fifth = Math.round(faces / 5);
  const [emphatic, plain, qualified] = FATES_WORDS.of(language).oracle[yes ? 'yes' : 'no'];
  return depth <= fifth ? emphatic : depth > faces - fifth ? qualified : plain;
}

function isOdds(to: Odds | PromptKind): to is Odds {
  return to in YES_UP_TO;
}

function drawPrompt({ env, table }: Transaction, kind: PromptKind, heard: readonly string[]): string {
  const prompts = env.library(languageOf(table)).tables.flatMap(({ prompts }) => prompts?.[kind] ?? []);
  return fresh(prompts, (words) => heard.includes(words), env.pick);
}

/** A question at some odds, or a prompt. The answer is the GM's alone, unless it is asked `aloud`, with or without its `question`. */
export const askOracle = rule(
  'oracle.ask',
  {
    to: z.enum([...ODDS, ...PROMPTS]),
    aloud: z.boolean(),
    question: z.optional(optionalLine(msg('a-question', 'A question'), 300)),
  },
  {
    check: (ctx) => gmOnly(ctx, msg('only-gm-ask', 'Only the GM can ask the oracle.')) ?? notOver(ctx),
    decide(tx, { to, aloud, question = '' }) {
      const language = languageOf(tx.table);
      const holder = holderOf(tx.table, tx.actor);
      const earlier = tx.table.answers.get(holder)?.latest ?? [];
      const words = isOdds(to)
        ? answerTo(to, aloud ? tx.die(20) : 1 + tx.env.pick(20), language)
        : drawPrompt(
            tx,
            to,
            earlier.map(({ words }) => words),
          );
      tx.put({
        kind: 'answers',
        id: holder,
        holder,
        latest: [...earlier, { id: tx.env.newId(), to, words }].slice(-KEPT),
      });
      if (!aloud) return;
      logPassage(tx, 'free', question);
      const lead = FATES_WORDS.of(language).oracle.aloud[to];
      tx.as(THE_FATES, () => logPassage(tx, 'free', withSlots(lead, { words }, language)));
      tx.drawn = true;
    },
  },
);
