import { type AnyNode, evaluate, parse, traverse, type ValueNode } from '@humanwhocodes/momoa';
import {
  complaintOf,
  type Fault,
  faultsOfIslands,
  labelled,
  type Message,
  msg,
  PACK_FORMAT,
  type Pack,
  pack,
  series,
} from '@wine-dark-sea/rules/core';
import type * as z from 'zod/mini';
import { isJson } from '../migrations/migration';
import { decoded } from './decode';
import { BadFile, FileTooLarge, GAME } from './faults';

/** In characters, so that it does not depend on the encoding. The game's own pack is about a quarter of this. */
const MOST_CHARACTERS = 2_000_000;
const MOST_FAULTS = 100;
const FOREIGN = msg('not-pack-wine', 'That is not a pack for The Wine Dark Sea.');

const KINDS: Record<string, Message> = {
  string: msg('should-text-quotes', 'This should be text in quotes.'),
  object: msg('should-be-group', 'This should be a group in {braces}.', { braces: '{ }' }),
  array: msg('should-list', 'This should be a list in [ ].'),
  tuple: msg('should-list', 'This should be a list in [ ].'),
  boolean: msg('should-true-false', 'This should be true or false.'),
};

const MOST_CHOICES = 12;

function choicesFor(given: string, values: string[]): Message {
  if (values.length <= MOST_CHOICES)
    return msg('should-one', 'This should be one of: {values}.', { values: values.join(', ') });
  const near = values.filter((value) => value.startsWith(given.slice(0, 2).toLowerCase())).slice(0, MOST_CHOICES);
  return near.length
    ? msg('not-one-names', 'That is not one of the {count} names in docs/pack.schema.json. Did you mean: {near}?', {
        count: values.length,
        near: near.join(', '),
      })
    : msg('not-one-names-docs', 'That is not one of the {count} names in docs/pack.schema.json.', {
        count: values.length,
      });
}

function wordingOf(issue: z.core.$ZodIssue): Message {
  if (issue.input === undefined) return msg('missing', 'This is missing.');
  if (issue.code === 'invalid_type')
    return KINDS[issue.expected] ?? msg('should-whole-number', 'This should be a whole number.');
  if (issue.code === 'invalid_value') return choicesFor(String(issue.input), issue.values.map(String));
  return issue.code === 'too_small'
    ? msg('too-small-empty', 'This is too small, or empty.')
    : msg('not-form-pack', 'This is not in a form that a pack can have.');
}

function faultsOfIssue(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code !== 'unrecognized_keys')
    return [{ path: issue.path, message: complaintOf(issue) ?? wordingOf(issue) }];
  return issue.keys.map((key) => ({
    path: [...issue.path, key],
    message: msg('no-such-field', 'There is no such field. Check its spelling.'),
  }));
}

function nameOf({ name }: Extract<AnyNode, { type: 'Member' }>): string {
  return name.type === 'String' ? name.value : name.name;
}

/** The line of the part at `path`, or of the nearest that holds it. */
function lineOf(node: ValueNode, [key, ...rest]: readonly PropertyKey[]): number {
  const members = node.type === 'Object' ? node.members : [];
  const part = node.type === 'Array' ? node.elements[Number(key)] : members.find((member) => nameOf(member) === key);
  return part ? lineOf(part.value, rest) : node.loc.start.line;
}

/** `islands[2].danger.goal` */
function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`));
  return steps.join('').slice(1);
}

/** JSON would keep the second of two fields and say nothing, and a part of the author's work would be lost. */
function repeatedFields(body: ValueNode): { line: number; text: Message }[] {
  const found: { line: number; text: Message }[] = [];
  traverse(body, {
    enter(node) {
      const names = new Set<string>();
      for (const member of 'members' in node && Array.isArray(node.members) ? node.members : []) {
        const name = nameOf(member);
        if (names.size === names.add(name).size)
          found.push({
            line: member.loc.start.line,
            text: msg('field-given-twice', '{name}: This field is given twice.', { name: name.slice(0, 40) }),
          });
      }
    },
  });
  return found;
}

function treeOf(text: string): ValueNode {
  if (!text.trim()) throw new BadFile(msg('file-empty', 'That file is empty.'));
  if (!text.includes(GAME)) throw new BadFile(FOREIGN);
  try {
    return parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body;
  } catch (error) {
    if (!(error instanceof Error && 'line' in error && 'column' in error)) throw new BadFile(FOREIGN);
    const cause = error.message.replace(/\s*\(\d+:\d+\)$/, '').slice(0, 80);
    const comma =
      /token (String|LBrace)/.test(cause) && msg('comma-may-missing', 'A comma may be missing just before it.');
    const hint = /[“”]/.test(cause)
      ? msg('quotes-around-name', 'The quotes around a name or a text must be straight ones.')
      : comma;
    throw new BadFile(
      series([
        msg('line-column-not', 'Line {line}, column {column}: That is not valid JSON.', {
          line: Number(error.line),
          column: Number(error.column),
        }),
        cause,
        hint,
      ]),
    );
  }
}

/** The one reader of packs. It throws a `BadFile` that names each fault, a line each. */
export async function readPack(bytes: AsyncIterable<Uint8Array>): Promise<Pack> {
  let text = '';
  for await (const piece of decoded(bytes, msg('pack', 'a pack'))) {
    text += piece;
    if (text.length > MOST_CHARACTERS)
      throw new FileTooLarge(msg('too-large-pack', 'That is too large. A pack holds at most 2 million characters.'));
  }
  const body = treeOf(text);
  const value: unknown = evaluate(body);
  if (!isJson(value)) throw new BadFile(FOREIGN);
  if ('records' in value)
    throw new BadFile(msg('saved-voyage-not', 'That is a saved voyage, and not a pack. Open it from the front page.'));
  if (typeof value.pack === 'number' && value.pack > PACK_FORMAT)
    throw new BadFile(
      msg('pack-format-newer', 'That pack has format {pack}, from a newer version. This one reads format {format}.', {
        pack: value.pack,
        format: PACK_FORMAT,
      }),
    );

  const { data, error } = pack.safeParse(value, { reportInput: true });
  const faults = [
    ...(error?.issues.flatMap(faultsOfIssue) ?? []),
    ...faultsOfIslands(Array.isArray(value.islands) ? value.islands : []),
  ]
    .slice(0, MOST_FAULTS + 1)
    .map(({ path, message }) => ({ line: lineOf(body, path), text: labelled(placeOf(path), message) }))
    .concat(repeatedFields(body))
    .sort((a, b) => a.line - b.line)
    .map(({ line, text }) => msg('line', 'Line {line}, {text}', { line, text }));
  if (data && faults.length === 0) return data;
  const more = faults.length > MOST_FAULTS ? [msg('more-faults-than', 'There are more faults than these.')] : [];
  throw new BadFile(series([...faults.slice(0, MOST_FAULTS), ...more], '\n'));
}
