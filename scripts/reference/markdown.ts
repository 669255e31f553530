import { readdirSync, readFileSync } from 'node:fs';
import { VISIBILITY } from '@wine-dark-sea/rules/core';
import { RULES } from '@wine-dark-sea/rules/game';
import type { Shape } from './schema';

const FEATURES = 'packages/rules/src/features';

const SEEN_BY = {
  story: 'Everyone sees it, and undo puts it back.',
  table: 'Everyone sees it.',
  players: 'Only players see it.',
  held: 'Only its holder sees it.',
  hidden: 'Only its holder sees it, until play shows it.',
  server: 'It never leaves the server.',
};

const shapeOf = (part: unknown): Shape => (typeof part === 'object' && part !== null ? { ...part } : {});
const choicesOf = ({ anyOf, oneOf }: Shape) => anyOf ?? oneOf ?? [];

function range(least?: number, most?: number): string {
  const [from, to] = [least, most].map((bound) => (bound === undefined || Math.abs(bound) > 2 ** 52 ? '' : bound));
  return from === '' && to === '' ? '' : `(${from}..${to})`;
}

function fieldsOf({ properties = {}, required = [] }: Shape, ...skipped: string[]): string[] {
  return Object.entries(properties)
    .filter(([name]) => !skipped.includes(name))
    .map(([name, part]) => `${name}${required.includes(name) ? '' : '?'}: ${typeOf(shapeOf(part))}`);
}

/** A shape on one line, much as TypeScript would write it. */
function typeOf(shape: Shape): string {
  if (shape.$ref) return shape.$ref.replace('#/$defs/', '');
  if ('const' in shape || shape.enum)
    return (shape.enum ?? [shape.const]).map((value) => JSON.stringify(value)).join(' | ');
  if (choicesOf(shape).length) return choicesOf(shape).map(typeOf).join(' | ');
  if (shape.prefixItems) return `[${shape.prefixItems.map((part) => typeOf(shapeOf(part))).join(', ')}]`;
  if (shape.type === 'array') return `List<${typeOf(shapeOf(shape.items))}>${range(shape.minItems, shape.maxItems)}`;
  if (shape.properties) return `{ ${fieldsOf(shape).join(', ')} }`;
  if (shape.type === 'object')
    return `{ [${typeOf(shapeOf(shape.propertyNames))}]: ${typeOf(shapeOf(shape.additionalProperties))} }`;
  if (shape.pattern) return `/${shape.pattern}/`;
  return [shape.type ?? 'unknown'].flat().join(' | ') + range(shape.minimum, shape.maximum);
}

function section(name: string, about: string, lines: string[]): string {
  return [`### ${name}`, about, lines.length ? `\`\`\`text\n${lines.join('\n')}\n\`\`\`` : '']
    .filter(Boolean)
    .join('\n\n');
}

/** By a command's type, the comment above its rule and a link to its file. */
function sourcesOfCommands(): Map<string, string> {
  const files = readdirSync(FEATURES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  return new Map(
    files.flatMap((file) => {
      const path = `${FEATURES}/${file.replaceAll('\\', '/')}`;
      const rules = readFileSync(path, 'utf8').matchAll(
        /(?:\/\*\*([^/]*?)\*\/\s*)?export const (\w+) = rule\(\s*'(.+?)'/g,
      );
      return Array.from(rules, ([, comment = '', name, type = '']): [string, string] => [
        type,
        `${comment.replace(/\s*\n\s*\*? ?/g, ' ').trim()} Its rule is [\`${name}\`](../${path}).`.trim(),
      ]);
    }),
  );
}

export function markdown({ $defs = {} }: Shape): string {
  const { Command = {}, Record = {}, Entry = {}, ...shared } = $defs;
  const constant = (shape: Shape, name: string) => String(shapeOf(shape.properties?.[name]).const);
  const sources = sourcesOfCommands();
  const commands = choicesOf(Command).map((shape) => {
    const type = constant(shape, 'type');
    const about = `${sources.get(type)}${RULES.get(type)?.whilePaused ? ' It works during a pause.' : ''}`;
    return section(`\`${type}\``, about, fieldsOf(shapeOf(shape.properties?.args)));
  });
  const variantsOf = (shape: Shape): Shape[] => (shape.properties ? [shape] : choicesOf(shape).flatMap(variantsOf));
  const seenBy = new Map(Object.entries(VISIBILITY).map(([kind, visibility]) => [kind, SEEN_BY[visibility]]));
  const records = variantsOf(Record).map((shape) => {
    const [kind, type] = [constant(shape, 'kind'), shapeOf(shape.properties?.type).const];
    return section(
      `Record \`${kind}\`${type ? `, of type \`${type}\`` : ''}`,
      seenBy.get(kind) ?? '',
      fieldsOf(shape, 'kind'),
    );
  });
  const entries = choicesOf(Entry).map((shape) =>
    section(`Entry \`${constant(shape, 'kind')}\``, '', fieldsOf(shape, 'kind', 'id', 'at', 'erased', 'draw')),
  );
  const parts = Object.entries(shared)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, shape]) => section(name, '', shape.properties ? fieldsOf(shape) : [typeOf(shape)]));
  return `${[
    '# Reference',
    `The shape of every [command](#commands), [record](#records) and [entry](#entries). \`npm run reference\` writes this page
and [its JSON Schema](schema.json) from the rules, so do not edit either. [The protocol](protocol.md) says how they travel.`,
    `A \`?\` marks a field that may be left out, and \`(1..6)\` gives bounds. A name with a capital is one of the
[shared shapes](#shared-shapes). Text also has [limits on its length](hosting.md#limits), which are not shown here.`,
    '## Commands',
    'Each lists the fields of its `args`.',
    ...commands,
    '## Records',
    'Each also has its `kind`.',
    ...records,
    '## Entries',
    'Each also has its `kind`, an `id`, and its time `at` in milliseconds. Any may have `erased: true`, or a `draw` of the shape [Draw](#draw).',
    ...entries,
    '## Shared shapes',
    ...parts,
  ].join('\n\n')}\n`;
}
