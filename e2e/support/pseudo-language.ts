import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import { readLanguage, readOwnPack } from '@wine-dark-sea/content/read';
import { keyOf } from '@wine-dark-sea/rules/lib';
import PO from 'pofile';

// The pseudo-language is English with an invisible mark after each word of a message. It takes the place of French's
// file. The page notes every word that is drawn with no mark, and then takes the marks out, so a test reads English.

const MARK = '\u200b';
/** What ICU reads: a slot, the head of a plural or a select, the name of one of its branches, or a tag. */
const SYNTAX_OR_WORD =
  /\{\w+, (?:plural|select), \S+ \{|\} (?:one|many|other) \{|\{\w+\}(?! other \{)|<\/?\w+>|(\p{L}+)/gu;

function marked(english: string): string {
  return english.replace(SYNTAX_OR_WORD, (all, word) => (word ? word + MARK : all));
}

const { items } = PO.parse(readFileSync('packages/content/fr/messages.po', 'utf8'));
const ENGLISH = readLanguage('en', keyOf);
const WORDS = JSON.stringify({
  grammar: ENGLISH.grammar,
  messages: Object.fromEntries(items.map(({ msgid, msgctxt }) => [keyOf(msgid, msgctxt ?? undefined), marked(msgid)])),
});
const PAGES = ['rules', 'war-of-words', 'feats'].map((page) => readFileSync(`docs/${page}.md`, 'utf8'));

/** The rule book's list of topics. Its text says its own language. */
const HEADINGS = new Set(PAGES.flatMap((page) => page.match(/(?<=^##? )[^_\n]*[^_\s]/gm)));

function watchWords(mark: string) {
  const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  const seen = new Set();
  function read(text: string, element: Element | null): string {
    // What says its own language is the story, the book or a page of the rules.
    const isExempt =
      element &&
      (!element.isConnected || element.closest('body [lang], script, style, noscript, textarea, samp, code, pre'));
    if (!isExempt && !seen.has(text)) {
      seen.add(text).add(text.replaceAll(mark, ''));
      window.drawn(text);
    }
    return text.replaceAll(mark, '');
  }
  function visit(node: Node) {
    const text = node instanceof Text && read(node.data, node.parentElement);
    if (text !== false && text !== node.data) node.data = text;
    if (!(node instanceof Element)) return;
    for (const { name, value } of node.attributes) {
      const bare = attributes.includes(name)
        ? read(value, /^(INPUT|TEXTAREA)$/.test(node.tagName) ? null : node)
        : value;
      if (bare !== value) node.setAttribute(name, bare);
    }
    node.childNodes.forEach(visit);
  }
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) (type === 'childList' ? addedNodes : [target]).forEach(visit);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: attributes });
  addEventListener('input', ({ target }) => window.typed(target.value ?? ''), true);
  // As if the address asked for it, so that dates and numbers stay English.
  const { get } = URLSearchParams.prototype;
  URLSearchParams.prototype.get = function (name) {
    return name === 'lang' ? 'fr' : get.call(this, name);
  };
}

/** The strings of some data, but for the English beside a code, and for the slugs that name kinds and states. */
function ownWords(value: unknown, key = ''): string[] {
  if (typeof value === 'string') return /^[a-z-]+$/.test(value) && !/^(?:words?|name|text)$/.test(key) ? [] : [value];
  if (typeof value !== 'object' || !value) return [];
  const parts = Object.entries(value).filter(([name]) => !('code' in value && /^(?:text|reason)$/.test(name)));
  return parts.flatMap(([name, part]) => ownWords(part, Array.isArray(value) ? key : name));
}

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const stringsOf = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(stringsOf) : [`${value}`];
const runsOf = (text: string) => text.match(/\p{L}(?:[\p{L} ’-]*\p{L})?/gu) ?? [];
const MOTIF_NAMES = Object.values(ENGLISH.motifs).map((words) => words.split(' ')[0]);
const LINES = stringsOf([{ ...ENGLISH, motifs: MOTIF_NAMES }, readOwnPack('en')]).map((line) => line.toLowerCase());
const CONTENT = LINES.join('\n');
/** The words of the content's names, epithets and word lists, which screens put together in their own ways. */
const TERMS = new Set(LINES.filter((line) => line.split(' ').length <= 4 && /[^a-z-]|-/.test(line)).flatMap(wordsIn));
/** A feat counts "1 stride" from the content's "strides". */
const WHOLE_LINES = new Set(LINES.flatMap((line) => [...line.split('/'), line.replace(/s$/, '')]));
/** Where in a pack's file a fault is: the names of its fields are the same in every language. */
const FIELD = new RegExp(`(?<=^Line${MARK} \\d+, )\\S+:`);
/** The game's name, links, numerals, and the dates that the browser words by itself. */
const NEUTRAL =
  /the wine dark sea|\bhttps?:\S+|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|tomorrow|january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|am|pm|epub|html|[ivx]+)\b/gi;

/** Gathers what one test's pages draw, and the words that players and the table's content gave them. */
export class PseudoLanguage {
  readonly #drawn = new Set<string>();
  readonly #given = new Set<string>();

  #hear(data: unknown) {
    for (const word of ownWords(data, 'text').flatMap(wordsIn)) this.#given.add(word);
  }

  async enter(context: BrowserContext) {
    await context.exposeFunction('drawn', (text: string) => void this.#drawn.add(text));
    await context.exposeFunction('typed', (text: string) => this.#hear(text));
    await context.addInitScript(watchWords, MARK);
    await context.route('**/assets/fr.*/words.json', (route) => route.fulfill({ body: WORDS }));
    await context.route('**/assets/fr.*/pages.json', (route) => route.fulfill({ json: PAGES }));
    await context.route('**/api/tables', (route) =>
      route.fallback({ postData: route.request().postData()?.replace(',"language":"fr"', '') }),
    );
    context.on('response', (response) => {
      if (response.url().includes('/api/'))
        response.json().then(
          (body) => this.#hear(body),
          () => {},
        );
    });
    context.on('page', (page) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => this.#hear(JSON.parse(/[[{].*/s.exec(`${payload}`)?.[0] ?? '0'))),
      ),
    );
  }

  /** What was drawn that came neither from a message, nor from a player, nor from the content. */
  untranslated(): string[] {
    // A line of the content may have had a name put in it, and an avatar shows two letters of one.
    const isOwn = (run: string) =>
      run.length <= 2 ||
      wordsIn(run).every((word) => this.#given.has(word) || TERMS.has(word) || WHOLE_LINES.has(word)) ||
      (run.includes(' ') && [run.slice(0, 16), run.slice(-16)].some((part) => CONTENT.includes(part.toLowerCase())));
    return [...this.#drawn].filter((text) => {
      if (HEADINGS.has(text.split(': ').at(-1)) || WHOLE_LINES.has(text.toLowerCase())) return false;
      // Players' words are cut short within quotation marks.
      const runs = runsOf(
        text
          .replace(FIELD, '')
          .replace(new RegExp(`\\p{L}+${MARK}|“[^${MARK}]*”`, 'gu'), '\n')
          .replace(NEUTRAL, '\n'),
      );
      return runs.some((run) => !isOwn(run));
    });
  }
}
