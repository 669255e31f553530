import { JSONParser, TokenType } from '@streamparser/json';
import { type Message, msg } from '@wine-dark-sea/rules/core';
import { decoded } from './decode';
import { BadFile, damaged, FOREIGN, GAME } from './faults';

const LISTS = ['records', 'entries', 'pictures'];
const LABELS = ['game', 'format', 'about', 'owner'];

// Far above any record, entry or picture. Without these, a few kilobytes could unpack into more than the heap.
const MOST_DEPTH = 40;
const MOST_TOKENS = 100_000;

/** The value of a label, or one item of a list. */
export type Part = { field: string; value: unknown };

/**
 * A saved file's parts in the order that it has them, a run for each chunk of its bytes. It holds one part at a time, and
 * none may be longer than `mostCharacters`.
 */
export async function* partsOf(bytes: AsyncIterable<Uint8Array>, mostCharacters: number): AsyncGenerator<Part[]> {
  const paths = [...LABELS.map((label) => `$.${label}`), ...LISTS.map((list) => `$.${list}.*`)];
  // Unbuffered, it decodes a string piece by piece, and drops any U+FEFF that begins a piece.
  const parser = new JSONParser({ paths, keepStack: false, stringBufferSize: 1024 * 1024 });
  const fields = new Set<string>();
  let run: Part[] = [];
  let [field, previous, depth, tokens, characters, isOurs] = ['', TokenType.SEPARATOR, 0, 0, 0, false];
  const flaw = (cause: Message) => (isOurs ? damaged(cause) : new BadFile(FOREIGN));
  const tooLarge = () => flaw(msg('one-parts-far', 'One of its parts is far larger than any that the game saves.'));

  parser.onToken = ({ token, value }) => {
    if (previous === TokenType.SEPARATOR && token !== TokenType.LEFT_BRACE) throw new BadFile(FOREIGN);
    if (depth === 1 && token === TokenType.STRING && previous !== TokenType.COLON) {
      field = String(value);
      if (![...LABELS, ...LISTS].includes(field))
        throw flaw(msg('unknown-part', 'It has an unknown part, “{field}”.', { field: field.slice(0, 40) }));
      if (fields.size === fields.add(field).size) throw flaw(msg('twice', 'It has “{field}” twice.', { field }));
    }
    if (depth === 1 && previous === TokenType.COLON && LISTS.includes(field) && token !== TokenType.LEFT_BRACKET)
      throw flaw(msg('not-list', 'Its “{field}” is not a list.', { field }));
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MOST_DEPTH || ++tokens > MOST_TOKENS) throw tooLarge();
    previous = token;
  };
  parser.onValue = ({ value }) => {
    isOurs ||= field === 'game' && value === GAME;
    run.push({ field, value });
    [tokens, characters] = [0, 0];
  };

  for await (const text of decoded(bytes, msg('saved-voyage', 'a saved voyage'))) {
    characters += text.length;
    if (characters > mostCharacters + text.length) throw tooLarge();
    let fault: unknown;
    try {
      parser.write(text);
    } catch (error) {
      // The parser's own message quotes the text.
      const notJson = fields.size
        ? msg('file-damaged-not', 'That file is damaged: it is not valid JSON.')
        : msg('not-json', '{foreign} It is not JSON.', { foreign: FOREIGN });
      fault = error instanceof BadFile ? error : new BadFile(notJson);
    }
    // What came before the fault may explain it: a newer format can have parts that this one lacks.
    yield run;
    run = [];
    if (fault) throw fault;
  }
  if (previous === TokenType.SEPARATOR) throw new BadFile(msg('file-empty', 'That file is empty.'));
  if (!parser.isEnded) throw new BadFile(msg('file-cut-short-end', 'That file is cut short: its end is missing.'));
}
