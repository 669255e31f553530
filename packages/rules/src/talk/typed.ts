import type { Parsed } from '../table/parse';
import { refuse } from '../table/refusal';

/** What is typed in a box: words, or after `/roll` the dice. A doubled slash stands for a plain one. */
export function readTyped(typed: string): Parsed<{ text: string } | { dice: string }> {
  const text = typed.trim();
  const [, dice] = /^\/\s*r(?:oll)?(?![a-ce-z])(.*)$/is.exec(text) ?? [];
  if (dice !== undefined) return { value: { dice: dice.replace(/\s/g, ' ').trim() }, refusal: null };
  const [command] = /^\/[a-z]+(?=\s|$)/i.exec(text) ?? [];
  if (!command) return { value: { text: text.replace(/^\/\//, '/') }, refusal: null };
  return {
    value: null,
    refusal: refuse(
      `There is no “${command.slice(0, 20)}”. Roll with /roll 2d6, whisper by choosing who hears in the chat, or begin with // to write a slash.`,
    ),
  };
}
