import { lazy, Suspense } from 'react';

const Marked = lazy(() => import('./Marked').catch(() => ({ default: ({ text }: { text: string }) => <>{text}</> })));

export function hasMarks(text: string): boolean {
  return /[*_`\\]|~~|https?:\/\/|www\./i.test(text);
}

/** A player's text. The Markdown reader is fetched only when some text needs it, and the text shows plain till then. */
export function Prose({ text }: { text: string }) {
  return (
    <bdi>
      {hasMarks(text) ? (
        <Suspense fallback={text}>
          <Marked text={text} />
        </Suspense>
      ) : (
        text
      )}
    </bdi>
  );
}
