import type * as z from 'zod/mini';

/** The language of the source, and of any table that names none. */
export const ENGLISH = 'en';

/** What a language's folder in `packages/content` holds, by the files' names without `.json`. */
export type LanguageFiles = Readonly<Record<string, unknown>>;

const LOADED = new Map<string, LanguageFiles>([[ENGLISH, {}]]);

export function addLanguage(language: string, files: LanguageFiles): void {
  LOADED.set(language, files);
}

export function hasLanguage(language: string): boolean {
  return LOADED.has(language);
}

/** One of those files, in each language that the program has loaded. */
export type ByLanguage<T> = {
  /** English stands in for a language that this program lacks, so that a voyage from elsewhere still opens. */
  of(language: string): T;
  all(): T[];
};

export function byLanguage<T>(file: string, schema: z.ZodMiniType<T>, english: unknown): ByLanguage<T> {
  const parsed = new Map<unknown, T>();
  function of(language: string): T {
    const content = LOADED.get(language)?.[file] ?? english;
    if (!parsed.has(content)) parsed.set(content, schema.parse(content));
    return parsed.get(content) as T;
  }
  return { of, all: () => [...LOADED.keys()].map(of) };
}
