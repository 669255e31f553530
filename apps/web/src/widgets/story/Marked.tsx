import Markdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { GFM_OPTIONS, isWebAddress, LIGHTLY, withProductsEscaped } from './light-markdown';

function lightly(this: { data(): object }): void {
  const data: { micromarkExtensions?: object[] } = this.data();
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), LIGHTLY];
}

const PLUGINS: Options['remarkPlugins'] = [[remarkGfm, GFM_OPTIONS], lightly];

const COMPONENTS: Components = {
  p: ({ children, node }) => (
    <>
      {node?.position?.start.line !== 1 && '\n'}
      {children}
    </>
  ),
  br: () => null,
  a: ({ href, children }) =>
    isWebAddress(href) ? (
      <a href={href} target="_blank" rel="noreferrer nofollow">
        {children}
      </a>
    ) : (
      children
    ),
};

/** A player's text, with light Markdown. It is inline, and belongs in an element that keeps line breaks. */
export default function Marked({ text }: { text: string }) {
  return (
    <Markdown remarkPlugins={PLUGINS} components={COMPONENTS}>
      {withProductsEscaped(text)}
    </Markdown>
  );
}
