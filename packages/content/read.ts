import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import PO from 'pofile';

/** The build puts the languages' folders beside the server, so this finds them there too. */
const HERE = new URL('.', import.meta.url);

/** A language is a folder that is named by its tag. */
export const LANGUAGES = readdirSync(HERE).filter((name) => existsSync(new URL(`${name}/grammar.json`, HERE)));

/** Reads a file of a language, and names it if it will not do. */
function read<T>(address: URL, parse: (text: string) => T): T {
  try {
    return parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(address)));
  } catch (error) {
    throw new Error(`${fileURLToPath(address)} cannot be read: ${Object(error).message}`);
  }
}

/** One of a language's JSON files, or undefined if it has no such file. */
export function readPart(language: string, file: string): unknown {
  const address = new URL(`${language}/${file}.json`, HERE);
  return existsSync(address) ? read(address, JSON.parse) : undefined;
}

/** The game's own pack in a language, as a pack's file would hold it. */
export function readOwnPack(language: string): object {
  const islands = readdirSync(new URL(`${language}/islands`, HERE)).filter((name) => name.endsWith('.json'));
  return {
    ...Object(readPart(language, 'about')),
    islands: islands.sort().map((name) => readPart(language, `islands/${name.replace(/\.json$/, '')}`)),
    oracle: readPart(language, 'oracle'),
  };
}

/** The text of a language's messages.po, which a new language and English do not have. */
export function readMessages(language: string): string {
  const address = new URL(`${language}/messages.po`, HERE);
  return existsSync(address) ? read(address, (text) => text.replace(/\r\n?/g, '\n')) : '';
}

type KeyOf = (english: string, code?: string) => string;

/** A language's finished translations, each under the key of its code, or if it has none of its English. */
function readCatalogue(language: string, keyOf: KeyOf): Record<string, string> {
  const { items } = PO.parse(readMessages(language));
  const finished = items.filter(({ msgstr, flags, obsolete }) => msgstr[0] && !flags.fuzzy && !obsolete);
  return Object.fromEntries(finished.map(({ msgctxt, msgid, msgstr }) => [keyOf(msgid, msgctxt), msgstr[0] ?? '']));
}

const PARTS = ['grammar', 'basics', 'fates', 'book', 'motifs', 'war-of-words', 'syllables'];

/** All that the rules and the screens need of a language. The islands are not among it, since they hold secrets. */
export function readLanguage(language: string, keyOf: KeyOf): Record<string, unknown> {
  return {
    ...Object.fromEntries(PARTS.map((part) => [part, readPart(language, part)])),
    messages: readCatalogue(language, keyOf),
    themes: Object(readPart(language, 'oracle')).themes,
  };
}

/** A page of the rules in a language other than English, whose pages are in `docs`. */
export function readPage(language: string, page: string): string {
  return read(new URL(`${language}/${page}.md`, HERE), (text) => text.replace(/\r\n?/g, '\n'));
}
