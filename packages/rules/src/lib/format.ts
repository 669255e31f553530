import parse from 'format-message-parse';
import { bidiIsolated, GRAMMARS, isMany, joined, listed } from './grammar';

/** What fills a slot: a name or other words, a number, a list, something that is drawn, or a tag's way to draw its words. */
export type Filling<Node> = string | number | readonly string[] | { node: Node } | ((inner: (string | Node)[]) => Node);

const parsed = new Map<string, parse.AST>();

export function treeOf(template: string): parse.AST {
  const tree = parsed.get(template) ?? parse(template, { tagsType: '<>' });
  parsed.set(template, tree);
  return tree;
}

/** A `select` on a name or a list can also ask whether it is `many`. */
function selected(value: unknown, choices: parse.SubMessages): parse.AST {
  const many = Array.isArray(value) ? value.length > 1 || isMany(`${value[0]}`) : isMany(`${value}`);
  const key = choices.many ? (many ? 'many' : 'other') : `${value}`;
  return (Object.hasOwn(choices, key) ? choices[key] : choices.other) ?? [];
}

/** Fills an ICU message, with the language's joins before each name, and gives its text and its drawn parts in order. */
export function formatParts<Node>(
  template: string,
  fillings: Readonly<Record<string, Filling<Node> | undefined>>,
  language: string,
): (string | Node)[] {
  function fill(tree: parse.AST, parts: (string | Node)[], count?: number): (string | Node)[] {
    const write = (text: string, isSlot = false) => {
      const last = parts.at(-1);
      if (typeof last !== 'string') parts.push(text);
      else parts[parts.length - 1] = isSlot ? joined(last, text, language) : last + text;
    };
    for (const element of tree) {
      if (typeof element === 'string') {
        write(element);
        continue;
      }
      const [slot, type, style, plurals] = element;
      const value = slot === '#' ? count : fillings[slot];
      const choices = typeof style === 'object' ? style : {};
      if (plurals) {
        const form = GRAMMARS.of(language).plurals.select(Number(value));
        fill(plurals[`=${value}`] ?? plurals[form] ?? plurals.other ?? [], parts, Number(value));
      } else if (type === 'select') fill(selected(value, choices), parts, count);
      else if (typeof value === 'function') parts.push(value(fill(choices.children ?? [], [], count)));
      else if (typeof value === 'number') write(`${value}`);
      else if (typeof value === 'string') write(bidiIsolated(value, language), true);
      else if (value && 'node' in value) parts.push(value.node);
      else if (value)
        write(
          listed(
            value.map((item) => bidiIsolated(item, language)),
            language,
          ),
          true,
        );
    }
    return parts;
  }
  return fill(treeOf(template), []);
}

export function format(
  template: string,
  fillings: Readonly<Record<string, string | number | readonly string[] | undefined>>,
  language: string,
): string {
  return formatParts<never>(template, fillings, language).join('');
}
