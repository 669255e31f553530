import Markdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';

// Emphasis, code and links are all that is read. The rest stays as it was typed, so that a line that begins
// with a dash or a number is not a list, and no tag or picture's address is ever followed.
const UNREAD = [
  'blockQuote',
  'characterReference',
  'codeFenced',
  'codeIndented',
  'definition',
  'gfmFootnoteCall',
  'gfmFootnoteDefinition',
  'gfmPotentialFootnoteCall',
  'headingAtx',
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
  'list',
  'setextUnderline',
  'table',
  'thematicBreak',
];

function lightly(this: { data(): object }): void {
  const data: { micromarkExtensions?: object[] } = this.data();
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), { disable: { null: UNREAD } }];
}

const PLUGINS: Options['remarkPlugins'] = [[remarkGfm, { singleTilde: false }], lightly];

const COMPONENTS: Components = {
  p: ({ children, node }) => (
    <>
      {node?.position?.start.line !== 1 && '\n'}
      {children}
    </>
  ),
  br: () => null,
  a: ({ href, children }) =>
    /^https?:/i.test(href ?? '') ? (
      <a href={href} target="_blank" rel="noreferrer nofollow">
        {children}
      </a>
    ) : (
      children
    ),
};

/** A player's text, with light Markdown. A star between digits is a product. It is inline, and belongs in an element that keeps line breaks. */
export default function Marked({ text }: { text: string }) {
  return (
    <Markdown remarkPlugins={PLUGINS} components={COMPONENTS}>
      {text.replace(/(`+).*?\1|(?<=\d)\*(?=\d)/gs, (found) => (found === '*' ? '\\*' : found))}
    </Markdown>
  );
}
