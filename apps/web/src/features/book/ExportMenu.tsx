import type { Book } from '@wine-dark-sea/rules/book';
import { useRef, useState } from 'react';
import { download, HANDOVERS } from '../../platform/download';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/Toast';
import css from './copies/copies.module.css';
import { epubOf } from './copies/epub';
import { markdownOf } from './copies/markdown';
import { Print } from './copies/Print';
import { pageOf } from './copies/page';
import { platesOf } from './copies/rendered';
import type { Images } from './images';

type Props = { book: Book; images: Images; fetchPlates(): Promise<Images> };

type Format = {
  name: string;
  label?: string;
  extension: string;
  type: string;
  make(book: Book, images: Images): Promise<BlobPart>;
};

const FORMATS: Format[] = [
  { name: 'EPUB', extension: 'epub', type: 'application/epub+zip', make: epubOf },
  { name: 'HTML', label: t('Download as HTML'), extension: 'html', type: 'text/html', make: pageOf },
  {
    name: t('Markdown'),
    label: t('Download as Markdown'),
    extension: 'md',
    type: 'text/markdown',
    make: async (book, images) => markdownOf(book, await platesOf(book, images)),
  },
];

const UNFETCHED = t('Some pictures could not be fetched, and are left out. Try again when the connection is better.');

function fileNameOf({ title }: Book, { extension }: Format): string {
  return t('{title} - the epic - {day}.{extension}', {
    title: [...title].slice(0, 50).join(''),
    day: new Date().toISOString().slice(0, 10),
    extension,
  });
}

/** The ways to keep the book. */
export function ExportMenu({ book, images, fetchPlates }: Props) {
  const [busy, setBusy] = useState<Format | null>(null);
  // A share sheet opens only just after a press. If the making took too long, a second press finds the file ready.
  const ready = useRef<{ book: Book; format: Format; file: Blob }>(null);

  const lacks = (fetched: Images) => book.blocks.some(({ picture }) => picture && !fetched.has(picture));

  /** Returns what to tell the reader. */
  async function keep(format: Format): Promise<string> {
    const handOver = async (file: Blob) => HANDOVERS[await download(file, fileNameOf(book, format))];
    if (ready.current?.book === book && ready.current.format === format) return handOver(ready.current.file);
    const fetched = await fetchPlates();
    const file = new Blob([await format.make(book, fetched)], { type: format.type });
    if (lacks(fetched)) return `${await handOver(file)} ${UNFETCHED}`;
    ready.current = { book, format, file };
    return handOver(file);
  }

  async function onKeep(format: Format) {
    if (busy) return;
    setBusy(format);
    showToast(await keep(format).catch(() => t('The copy could not be made. Check the connection, and try again.')));
    setBusy(null);
  }

  async function fetchForPrint() {
    const fetched = await fetchPlates();
    if (lacks(fetched)) showToast(UNFETCHED);
    return fetched;
  }

  return (
    <div className={css.formats}>
      <Print book={book} images={images} fetchPlates={fetchForPrint} />
      {FORMATS.map((format) => (
        <Button key={format.name} aria-label={format.label} aria-busy={busy === format} onClick={() => onKeep(format)}>
          {format.name}
        </Button>
      ))}
    </div>
  );
}
