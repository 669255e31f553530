import { type Book, TITLE } from '@wine-dark-sea/rules/book';
import { useEffect, useEffectEvent, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { download } from '../../platform/download';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import { WholeBook } from './BookBlock';
import type { Images } from './images';
import { markdownOf } from './markdown';
import { pageOf } from './page';

type Props = { book: Book; images: Images; fetchPlates(): Promise<Images> };

function keep(text: string, extension: string, type: string): void {
  const name = `${TITLE} - the epic - ${new Date().toISOString().slice(0, 10)}.${extension}`;
  download(new Blob([text], { type: `${type};charset=utf-8` }), name);
}

/** The ways to keep the book. Its whole length is laid out only while it is being printed. */
export function ExportMenu({ book, images, fetchPlates }: Props) {
  const [busy, setBusy] = useState<string | null>(null);
  const [printed, setPrinted] = useState<{ book: Book; images: Images } | null>(null);

  // The browser's own Print command gives the book too.
  const onPrint = useEffectEvent(() => flushSync(() => setPrinted(printed ?? { book, images })));
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => onPrint(), listening);
    addEventListener('afterprint', () => setPrinted(null), listening);
    return () => listening.abort();
  }, []);

  async function withPictures(name: string, make: (images: Images) => Promise<void>) {
    if (busy) return;
    setBusy(name);
    try {
      const fetched = await fetchPlates();
      await make(fetched);
      if (book.blocks.some(({ picture }) => picture && !fetched.has(picture)))
        showToast('Some pictures could not be fetched, and are left out. Try again when the connection is better.');
    } catch {
      showToast('The book’s fonts could not be fetched. Check the connection, and try again.');
    }
    setBusy(null);
  }

  async function print(images: Images) {
    flushSync(() => setPrinted({ book, images }));
    window.print();
  }

  async function savePage(images: Images) {
    keep(await pageOf(book, images), 'html', 'text/html');
  }

  return (
    <>
      <Button aria-busy={busy === 'print'} onClick={() => withPictures('print', print)}>
        Print
      </Button>
      <Button aria-label="Download as HTML" aria-busy={busy === 'page'} onClick={() => withPictures('page', savePage)}>
        HTML
      </Button>
      <Button aria-label="Download as Markdown" onClick={() => keep(markdownOf(book), 'md', 'text/markdown')}>
        Markdown
      </Button>
      {printed &&
        createPortal(
          <div className="printed">
            <WholeBook {...printed} />
          </div>,
          document.body,
        )}
    </>
  );
}
