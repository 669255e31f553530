import type { Block, Book, Line } from '@wine-dark-sea/rules/book';
import type { BlockContent, Definition, Heading, List, Paragraph, PhrasingContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { t } from '../../../platform/language';
import { legible } from './legible';
import { paragraphsOf } from './phrasing';

/** A picture or drawing, as a `data:` address. */
export type Plate = { alt: string; url: string };

/** Some readers take what lies between two dollar signs for mathematics. */
const DOLLAR = { character: '$', inConstruct: 'phrasing' } as const;

function paragraph(children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children };
}

function paragraphs(lines: readonly Line[]): Paragraph[] {
  return lines.flatMap(paragraphsOf).map(paragraph);
}

function quoted(lines: readonly Line[]): BlockContent[] {
  const children = paragraphs(lines);
  return children.length ? [{ type: 'blockquote', children }] : [];
}

/** A rubric and its title, as "Canto II: Dusk". */
function inOneLine(lines: readonly Line[]): PhrasingContent[] {
  const parts = lines.map((line) => line.map(({ text }) => text).join('')).filter((text) => text.trim());
  return [{ type: 'text', value: legible(parts.join(': ')).replace(/\s+/g, ' ').trim() }];
}

function heading(depth: Heading['depth'], lines: readonly Line[]): Heading {
  return { type: 'heading', depth, children: inOneLine(lines) };
}

function bodyOf({ look, lines }: Block, pictures: Paragraph[]): BlockContent[] {
  switch (look) {
    case 'title':
      return [heading(1, lines.slice(1, 2)), ...pictures, ...paragraphs(lines.filter((_, row) => row !== 1))];
    case 'heading':
      return [heading(2, lines.slice(0, 2)), ...pictures, ...paragraphs(lines.slice(2))];
    case 'invocation':
      return [...pictures, ...quoted(lines)];
    case 'credit':
      return [{ type: 'thematicBreak' }, ...pictures, ...paragraphs(lines)];
    default:
      return [...pictures, ...paragraphs(lines)];
  }
}

function contentsOf(headings: readonly Block[]): BlockContent[] {
  const children: List['children'] = headings.map(({ lines }) => ({
    type: 'listItem',
    children: [paragraph(inOneLine(lines.slice(0, 2)))],
  }));
  return children.length ? [heading(2, [[{ text: t('Contents') }]]), { type: 'list', spread: false, children }] : [];
}

/** The book as one Markdown file. `plates` has each block's pictures, whose bytes go at the end, out of the reader's way. */
export function markdownOf(
  { blocks, chapters }: Pick<Book, 'blocks' | 'chapters'>,
  plates: readonly Plate[][] = [],
): string {
  const definitions = new Map<string, Definition>();
  function pictureOf({ alt, url }: Plate): Paragraph {
    const identifier = definitions.get(url)?.identifier ?? `picture-${definitions.size + 1}`;
    definitions.set(url, { type: 'definition', identifier, url });
    const words = legible(alt).replace(/\s+/g, ' ');
    return paragraph([{ type: 'imageReference', referenceType: 'full', identifier, alt: words }]);
  }

  const contents = contentsOf(chapters.flatMap(({ at }) => blocks[at] ?? []));
  const body = blocks.flatMap((block, at) => [
    ...(at === chapters[0]?.at ? contents : []),
    ...bodyOf(block, (plates[at] ?? []).map(pictureOf)),
    ...quoted(block.margin ?? []),
  ]);
  return toMarkdown(
    { type: 'root', children: [...body, ...definitions.values()] },
    { bullet: '-', rule: '-', resourceLink: true, unsafe: [DOLLAR], extensions: [gfmToMarkdown()] },
  );
}
