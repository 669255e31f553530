import english from '@wine-dark-sea/content/en/book.json' with { type: 'json' };
import * as z from 'zod/mini';
import { byLanguage, format, listed, midSentence, type Phrase, pickBy, worded } from '../lib';

type Turn = keyof typeof english.phrases;

const bookWords = z.strictObject({
  /** How a goal is known for one that can go on from "tries to". All but the first are patterns, in either case. */
  goals: z.strictObject({
    /** The verbs that it may begin with. A language whose infinitives have endings gives `infinitive` instead. */
    verbs: z.optional(z.string()),
    infinitive: z.optional(z.string()),
    /** What may stand before an infinitive, and is left off. */
    marker: z.optional(z.string()),
    /** "I" and "you", which would be wrong in the book's voice. */
    personal: z.string(),
    /** The opening of a goal that sends `{name}` to do the rest of it, and of one that sends someone else. */
    errand: z.string(),
    sending: z.string(),
  }),
  /** Several ICU wordings of each. Beside someone's slot `{a}`, `{aName, select, many {…} other {…}}` makes a verb agree. */
  phrases: z.record(z.enum(Object.keys(english.phrases) as Turn[]), z.tuple([z.string()], z.string())),
});

const BOOK_WORDS = byLanguage('book', bookWords, english);

/** Someone as a sentence names them, perhaps with an epithet. Their verbs agree with the bare names. */
export type Subject = { names: readonly string[]; styled: string };
type Slots = Readonly<Record<string, string | Subject>>;

export function subject(name: string, styled = name): Subject {
  return { names: [name], styled };
}

export function capitalised(text: string): string {
  return text.replace(/^(\p{Cf}*)(.)/u, (_, marks, first) => marks + first.toUpperCase());
}

export function sentence(text: string): string {
  return text && capitalised(text) + (/[.!?…]\s?[”’»]?\p{Cf}*$/u.test(text) ? '' : '.');
}

/** Marks where a comma is due after an epithet, if the sentence goes on: "Odysseus, sacker of cities, tries". */
const OWED_COMMA = '\u{1}';

/** The book's own voice, in the table's language. The same `seed` gives the same book. */
export class Teller {
  readonly #uses = new Map<Turn, number>();
  readonly #words: z.infer<typeof bookWords>;
  readonly #verbs: ReadonlySet<string>;

  constructor(
    readonly language: string,
    readonly seed: string,
  ) {
    this.#words = BOOK_WORDS.of(language);
    this.#verbs = new Set(this.#words.goals.verbs?.split(' '));
  }

  word(phrase: Phrase): string {
    return worded(phrase, this.language);
  }

  several(names: readonly string[], styles = names): Subject {
    return { names, styled: listed(styles.map(midSentence), this.language) };
  }

  /** It goes through each phrase's wordings in turn, so none is heard twice running. */
  say(turn: Turn, slots: Slots = {}): string {
    const used = this.#uses.get(turn) ?? 0;
    this.#uses.set(turn, used + 1);
    const fillings = Object.entries(slots).flatMap(([slot, value]) =>
      typeof value === 'string'
        ? [[slot, value]]
        : [
            [slot, midSentence(value.styled) + (value.styled.includes(',') ? OWED_COMMA : '')],
            [`${slot}Name`, value.names],
          ],
    );
    return pickBy(this.#words.phrases[turn], this.seed + turn, used)
      .split(/(?<=[.?!]) /)
      .map((template) => {
        const text = format(template, Object.fromEntries(fillings), this.language);
        return template.startsWith('{') ? capitalised(text) : text;
      })
      .join(' ')
      .replace(new RegExp(`${OWED_COMMA}(\\p{Cf}*) `, 'gu'), '$1, ')
      .replaceAll(OWED_COMMA, '');
  }

  /** Words that can follow "tries to", or null unless they plainly begin with a verb and speak of nobody as "I" or "you". */
  infinitiveOf(words: string): string | null {
    const { marker, infinitive, personal } = this.#words.goals;
    const unmarked = marker ? words.replace(new RegExp(marker, 'iu'), '') : words;
    const bare = unmarked.replace(/\s?[.!]+$/, '');
    const isVerb =
      unmarked !== words ||
      this.#verbs.has(bare.split(/[ ,]/)[0]?.toLowerCase() ?? '') ||
      (infinitive && new RegExp(infinitive, 'iu').test(bare));
    if (!isVerb || /[.?!“"«]/.test(bare) || new RegExp(personal, 'iu').test(bare)) return null;
    return bare.replace(/^\p{Lu}(?=[\p{Ll}’'])/u, (letter) => letter.toLowerCase());
  }

  /** What `name` is to do. "Let Talos work free" is, for Talos, to work free. */
  errandOf(goal: string, name: string): string | null {
    const { errand, sending } = this.#words.goals;
    const rest = goal.replace(name, '\0').replace(new RegExp(errand.replace('{name}', '\0'), 'iu'), '');
    return rest.includes('\0') || rest.includes(name) || new RegExp(sending, 'iu').test(rest)
      ? null
      : this.infinitiveOf(rest);
  }
}
