import type * as z from 'zod/mini';

/** The language of the source, and of any table that names none. */
export const ENGLISH = 'en';

/** One file of a language's folder in `packages/content`, in each language that the program has loaded. */
export type ByLanguage<T> = {
  /** The file's name, without `.json`. */
  readonly file: string;
  add(language: string, content: unknown): void;
  has(language: string): boolean;
  /** English stands in for a language that this program lacks, so that a voyage from elsewhere still opens. */
  of(language: string): T;
  all(): T[];
};

export function byLanguage<T>(file: string, schema: z.ZodMiniType<T>, english: unknown): ByLanguage<T> {
  const fallback = schema.parse(english);
  const loaded = new Map([[ENGLISH, fallback]]);
  return {
    file,
    add: (language, content) => void loaded.set(language, schema.parse(content)),
    has: (language) => loaded.has(language),
    of: (language) => loaded.get(language) ?? fallback,
    all: () => [...loaded.values()],
  };
}
