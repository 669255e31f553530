import english from '@wine-dark-sea/content/en/grammar.json' with { type: 'json' };
import * as z from 'zod/mini';
import { byLanguage } from './by-language';

/** Stands between a message's own words and the name that follows them, while a join is tried. */
const SEAM = '\0';

const grammar = z.strictObject({
  /** What the language calls itself. */
  name: z.string(),
  /** The tag for its plurals, lists, numbers and dates. */
  locale: z.string(),
  direction: z.enum(['ltr', 'rtl']),
  /** A pattern for a name that takes a plural verb, such as "The Wreckers". */
  many: z.string(),
  /** A pattern for the article that opens a name, and loses its capital within a sentence of the book. */
  article: z.string(),
  /** A pattern for an epithet that follows its name with no comma. */
  closeEpithet: z.string(),
  /** What comes before the last item of a list that is parted by semicolons. */
  lastOfList: z.string(),
  /** Elisions and contractions. The first whose patterns fit the words `before` a slot and the `name` in it is written. */
  joins: z.array(z.strictObject({ before: z.string(), name: z.string(), write: z.string() })),
});

function compiled({ many, article, closeEpithet, joins, ...rest }: z.infer<typeof grammar>) {
  return {
    ...rest,
    many: new RegExp(many, 'iu'),
    article: new RegExp(article, 'u'),
    closeEpithet: new RegExp(closeEpithet, 'iu'),
    joins: joins.map(({ before, name, write }) => ({ seam: new RegExp(`${before}${SEAM}${name}`, 'u'), write })),
    lists: new Intl.ListFormat(rest.locale),
    plurals: new Intl.PluralRules(rest.locale),
  };
}

export const GRAMMARS = byLanguage('grammar', z.pipe(grammar, z.transform(compiled)), english);

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** Fences off text that runs against the sentence around it, where it would carry off the signs and commas beside it. */
export function bidiIsolated(text: string, language: string): string {
  const isAgainst = GRAMMARS.of(language).direction === 'rtl' || RIGHT_TO_LEFT.test(text);
  return isAgainst && text ? `\u2068${text}\u2069` : text;
}

/** "de" and "Ulysse" make "d’Ulysse". */
export function joined(before: string, name: string, language: string): string {
  const both = before + SEAM + name;
  const join = GRAMMARS.of(language).joins.find(({ seam }) => seam.test(both));
  return join ? both.replace(join.seam, join.write) : before + name;
}

/** A name is in the table's language, which need not be the reader's, so each is asked. */
export function isMany(name: string): boolean {
  return GRAMMARS.all().some(({ many }) => many.test(name));
}

/** "A", "A and B", "A, B and C". Items that hold commas are parted by semicolons. */
export function listed(names: readonly string[], language: string): string {
  // All but the first stand within a sentence, where a join may take their article's capital.
  const items = names.map((name, at) => (at ? joined(', ', name, language).slice(2) : name));
  const { lists, lastOfList } = GRAMMARS.of(language);
  if (items.length < 2 || !items.some((item) => item.includes(','))) return lists.format(items);
  const semicolon = lastOfList.slice(0, lastOfList.indexOf(' ') + 1);
  return items.slice(0, -1).join(semicolon) + lastOfList + items.at(-1);
}

/** "The Amber Isles", as it stands in the middle of a sentence. */
export function midSentence(name: string): string {
  return GRAMMARS.all().reduce((text, { article }) => text.replace(article, (word) => word.toLowerCase()), name);
}
