import type { Book } from '@wine-dark-sea/rules/book';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import type { Images } from '../images';
import { WholeBook } from './WholeBook';
import './print.css';

type Paper = 'A5' | 'A4';

/** CSS cannot say on which page a chapter falls, so the book is first laid out unseen, in columns of a page's size. */
function pagesOf(columns: HTMLElement): number[] {
  const { left, width } = columns.getBoundingClientRect();
  return [...columns.querySelectorAll('section')].map((chapter) => {
    const start = chapter.getClientRects()[0]?.left ?? left;
    return Math.round((start - left) / width) + 1;
  });
}

type Props = { book: Book; images: Images; fetchPlates(): Promise<Images> };

/** The Print button. The book's whole length is laid out only while it is being printed. */
export function Print({ book, images, fetchPlates }: Props) {
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const [paper, setPaper] = useState<Paper>('A4');
  const [printed, setPrinted] = useState<{ book: Book; images: Images } | null>(null);
  const [pages, setPages] = useState<number[]>([]);
  const columns = useRef<HTMLDivElement>(null);

  function numberPages() {
    const measured = columns.current && !matchMedia('print').matches && pagesOf(columns.current);
    if (measured) flushSync(() => setPages(measured));
  }

  // The browser's own Print command gives the book too.
  const onPrint = useEffectEvent(() => {
    flushSync(() => setPrinted(printed ?? { book, images }));
    numberPages();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => onPrint(), listening);
    addEventListener('afterprint', () => setPrinted(null), listening);
    return () => listening.abort();
  }, []);

  async function print(chosen: Paper) {
    setAsking(false);
    setBusy(true);
    setPaper(chosen);
    const fetched = await fetchPlates().catch(() => images);
    flushSync(() => setPrinted({ book, images: fetched }));
    // Laying it out asks for any font that it still lacks, and that font may move a chapter.
    numberPages();
    await document.fonts.ready;
    numberPages();
    setBusy(false);
    window.print();
  }

  return (
    <>
      <Button aria-busy={busy} onClick={() => setAsking(!busy)}>
        {t('Print')}
      </Button>
      {asking && (
        <Dialog title={t('Print the epic')} onClose={() => setAsking(false)}>
          <p>{t('Choose the paper. Your browser can then print the book, or save it as a PDF.')}</p>
          <div className="row">
            <Button onClick={() => print('A5')}>{t('A5, a small book')}</Button>
            <Button onClick={() => print('A4')}>{t('A4, a full sheet')}</Button>
          </div>
          <p className="muted small">
            {t('Leave its margins and scale as they are, so that the contents give the right pages.')}
          </p>
        </Dialog>
      )}
      {printed &&
        createPortal(
          <div ref={columns} className="printed paper" data-paper={paper}>
            <WholeBook {...printed} pages={pages} />
          </div>,
          document.body,
        )}
    </>
  );
}
