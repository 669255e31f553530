import { clipped, msg, type Parsed, refuse } from '../../lib';
import { plainSigns } from './keyboards';

export type Hearer = { id: string; name: string };

/** A word `stops` a name if punctuation ends it, as in “Ann, Marie is lying”. */
type Word = { key: string; typed: string; end: number; stops: boolean };

function wordsOf(text: string): Word[] {
  return [...plainSigns(text).matchAll(/[^\s,:]+[,:]*|[,:]+/g)].map(({ 0: word, index }) => {
    const end = index + word.length;
    const bare = word.normalize('NFD').replace(/[\u0300-\u036f\p{P}\p{Default_Ignorable_Code_Point}]/gu, '');
    return { key: (bare || word).toLowerCase(), typed: text.slice(index, end), end, stops: /[,:.!?"”」]$/.test(word) };
  });
}

/** How many of a name's words open what was typed. */
function shared(name: Word[], typed: Word[]): number {
  const parting = name.findIndex(
    ({ key }, at) => key !== typed[at]?.key || (typed[at - 1]?.stops && !name[at - 1]?.stops),
  );
  return parting < 0 ? name.length : parting;
}

/** Who is named at the start of the text, in full or by a beginning that is theirs alone, and what is left to tell them. */
export function readHearer(text: string, hearers: readonly Hearer[]): Parsed<{ to: Hearer; rest: string }> {
  const typed = wordsOf(text);
  const [first] = typed;
  if (!first)
    return {
      value: null,
      refusal: refuse(
        msg('say-who-hear', 'Say who is to hear it, such as /w {hearers} hello.', { hearers: hearers[0]?.name }),
      ),
    };
  const named = hearers.map((hearer) => ({ hearer, words: wordsOf(hearer.name) }));
  let used = Math.max(0, ...named.map(({ words }) => shared(words, typed)));
  // “/whisper to Ann” is not for Tom.
  if (used === 0 && first.key === 'to') return readHearer(text.slice(first.end), hearers);

  let field = named.filter(({ words }) => shared(words, typed) === used);
  const whole = field.filter(({ words }) => words.length === used);
  const next = typed[used];
  if (whole.length) {
    // Zoë and Zoe may both be here.
    const written = text.slice(0, typed[used - 1]?.end).toLowerCase();
    const spelt = whole.filter(({ hearer }) => written.includes(hearer.name.toLowerCase()));
    field = spelt.length ? spelt : whole;
  } else if (next && (used === 0 || (field.length > 1 && /^\p{Lu}/u.test(next.typed)))) {
    // Only a capital carries a name on, or “/w Mary be careful” would choose Mary Beth.
    const begun = field.filter(({ words }) => words[used]?.key.startsWith(next.key));
    if (begun.length || used === 0) [field, used] = [begun, used + 1];
  }

  const end = typed[used - 1]?.end ?? 0;
  const [only, another] = field;
  if (only && !another) return { value: { to: only.hearer, rest: text.slice(end).trim() }, refusal: null };
  const asked = clipped(text.slice(0, end).trim(), 30);
  const reason = only
    ? msg('fits-write-more', '“{asked}” fits {field}. Write more of the name.', {
        asked,
        field: field.map(({ hearer }) => hearer.name),
      })
    : msg('no-player-here', 'No player here is called “{asked}”. You can whisper to {hearers}.', {
        asked,
        hearers: hearers.map(({ name }) => name),
      });
  return { value: null, refusal: refuse(reason) };
}
