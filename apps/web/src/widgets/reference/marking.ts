import { termOf, WORD } from './search';

/** As much of an HTML syntax tree as marking needs. */
type Node = { type: string; value?: string; tagName?: string; properties?: object; children?: Node[] };

function marked(text: string, terms: readonly string[]): Node[] {
  return text.split(new RegExp(`(${WORD.source})`, 'u')).map((value, at) => {
    const term = at % 2 ? termOf(value) : null;
    const node = { type: 'text', value };
    return term && terms.includes(term)
      ? { type: 'element', tagName: 'mark', properties: { dataTerm: term }, children: [node] }
      : node;
  });
}

/** A rehype plugin that puts a `mark` round each word that has one of the terms. */
export function marking(terms: readonly string[]) {
  return function mark(node: Node): void {
    node.children &&= node.children.flatMap((child) => {
      const pieces = child.type === 'text' ? marked(child.value ?? '', terms) : [];
      mark(child);
      return pieces.some(({ tagName }) => tagName) ? pieces : child;
    });
  };
}

/** The passage of a section that has most of the terms, and of those the one that defines them. */
export function bestPassage(section: Element): Element | undefined {
  const worth = (passage: Element) => {
    const marks = [...passage.querySelectorAll('mark')];
    const defines = marks.some((mark) => mark.closest('h3, h4, strong'));
    return 2 * new Set(marks.map(({ dataset }) => dataset.term)).size + Number(defines);
  };
  return [...section.querySelectorAll('h3, h4, p, li, tr')].sort((a, b) => worth(b) - worth(a))[0];
}
