import type { Line, Run } from '@wine-dark-sea/rules/book';
import type { PhrasingContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { GFM_OPTIONS, isWebAddress, LIGHTLY, withProductsEscaped } from '../../../widgets/story/light-markdown';
import { legible } from './legible';

type Phrase = PhrasingContent[];

const READING = { extensions: [gfm(GFM_OPTIONS), LIGHTLY], mdastExtensions: [gfmFromMarkdown()] };

function plain(value: string): PhrasingContent {
  return { type: 'text', value };
}

function emphasised(type: 'emphasis' | 'strong', words: string): Phrase {
  return [{ type, children: [plain(words.replace(/\s*\n\s*/g, '\n'))] }];
}

/** A player's text, read as the table reads it. */
function proseOf(text: string): Phrase {
  const { children } = fromMarkdown(withProductsEscaped(text), READING);
  return children.flatMap((child, index) =>
    child.type === 'paragraph' ? [plain(index ? '\n\n' : ''), ...child.children] : [],
  );
}

function marked(words: string, tone: Run['tone']): Phrase {
  if (tone === 'prose') return proseOf(words);
  if (tone === 'name') return emphasised('strong', words);
  return tone === 'teller' ? emphasised('emphasis', words) : [plain(words)];
}

/** Emphasis cannot begin or end with a space, so the space at either end of a run is put outside it. */
function phraseOf(run: Run): Phrase {
  const text = legible(run.text).replace(/\r\n?/g, '\n');
  const words = text.trim();
  if (!words) return [plain(text)];
  const start = text.indexOf(words);
  return [plain(text.slice(0, start)), ...marked(words, run.tone), plain(text.slice(start + words.length))];
}

/** Neighbours of a kind become one, since their marks would run together. */
function joined(phrase: Phrase): Phrase {
  const nodes: Phrase = [];
  for (const node of phrase) {
    const last = nodes.at(-1);
    if (node.type === 'text' && !node.value) continue;
    if (last?.type !== node.type || node.type === 'link') nodes.push({ ...node });
    else if ('value' in last && 'value' in node) last.value += node.value;
    else if ('children' in last && 'children' in node) last.children = [...last.children, ...node.children];
  }
  return nodes;
}

/** Makes a break of each new line, and text of each link that is not to the web. */
function tidied(phrase: Phrase): Phrase {
  const unlinked = phrase.flatMap((node) => (node.type === 'link' && !isWebAddress(node.url) ? node.children : node));
  return joined(unlinked).flatMap((node): Phrase => {
    if (node.type === 'inlineCode') return [{ ...node, value: node.value.replaceAll('\n', ' ') }];
    if ('children' in node) return [{ ...node, children: tidied(node.children) }];
    if (node.type !== 'text') return [node];
    const rows = node.value.split(/[ \t]*\n[ \t]*/);
    return joined(rows.flatMap((row, index): Phrase => (index ? [{ type: 'break' }, plain(row)] : [plain(row)])));
  });
}

function trimmed(phrase: Phrase): Phrase {
  return joined(
    phrase.map((node, index) => {
      if (node.type !== 'text') return node;
      const value = index === 0 ? node.value.trimStart() : node.value;
      return plain(index === phrase.length - 1 ? value.trimEnd() : value);
    }),
  );
}

/** A line of the book as Markdown's own nodes, with a new paragraph wherever a player left a blank line. */
export function paragraphsOf(line: Line): Phrase[] {
  const paragraphs: Phrase[] = [[]];
  for (const node of joined(line.flatMap(phraseOf))) {
    const [first = node, ...rest] = node.type === 'text' ? node.value.split(/\n\s*\n/).map(plain) : [];
    paragraphs.at(-1)?.push(first);
    paragraphs.push(...rest.map((start) => [start]));
  }
  return paragraphs.map((phrase) => tidied(trimmed(phrase))).filter((phrase) => phrase.length > 0);
}
