import { type Block, type Book, bookWith } from '@wine-dark-sea/rules/book';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';
import { Tick } from '../../ui/fields';
import { ExportMenu } from './ExportMenu';
import css from './epic.module.css';
import { useImages } from './images';
import { Pages, type Place } from './Pages';
import { search } from './search';

type Props = {
  /** It may hold the editor's cuts, which are shown only while there is something `under` each block. */
  bound: Book;
  island?: string;
  searching?: boolean;
  /** For those who can change the book. */
  tools?: ReactNode;
  under?(block: Block): ReactNode;
};

export function Reader({ bound, island, searching, tools, under }: Props) {
  const [margins, setMargins] = useState(true);
  const copy = useMemo(() => bookWith(bound, { margins }), [bound, margins]);
  const cuts = under !== undefined;
  const book = useMemo(() => (cuts ? bookWith(bound, { margins, cuts }) : copy), [bound, margins, cuts, copy]);
  const { blocks, chapters } = book;
  const [place, setPlace] = useState<Place>({ at: chapters.find(({ id }) => id === island)?.at ?? 0 });
  const [reading, setReading] = useState(island);
  const [query, setQuery] = useState('');
  const [listing, setListing] = useState(false);
  const hits = useMemo(() => search(blocks, query), [blocks, query]);
  const hit = useMemo(() => hits.findIndex(({ at, nth }) => at === place.at && nth === place.nth), [hits, place]);
  const [images, fetchPlates] = useImages(useMemo(() => blocks.flatMap(({ picture }) => picture ?? []), [blocks]));

  const frame = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const focusPages = () => frame.current?.querySelector('section')?.focus();
  useEffect(() => {
    // After the dialog has opened, which gives the focus to its Close button.
    queueMicrotask(() => (searching ? field.current : frame.current?.querySelector('section'))?.focus());
    // The browser's own Find would see only the blocks that are laid out.
    function onKey(event: KeyboardEvent) {
      if (event.key !== 'f' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      field.current?.focus();
      field.current?.select();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [searching]);

  function onQuery(text: string) {
    setQuery(text);
    setListing(false);
    const [first] = search(blocks, text);
    if (first) setPlace(first);
  }

  function step(by: 1 | -1) {
    const next = hits.at(hit < 0 ? Math.min(by, 0) : (hit + by) % hits.length);
    if (next) setPlace({ ...next });
  }

  const total = t('{count, plural, one {# match} other {# matches}}', { count: hits.length });
  const count = hits.length === 0 ? t('No matches') : hit < 0 ? total : t('{hit} of {total}', { hit: hit + 1, total });
  const none = hits.length ? null : t('Nothing in the story matches that.');
  return (
    <div ref={frame} className={css.reader} data-listing={listing}>
      <search className={css.search}>
        <input
          ref={field}
          type="search"
          aria-label={t('Search the chronicle')}
          placeholder={t('Search the chronicle')}
          enterKeyHint="search"
          value={query}
          onChange={(event) => onQuery(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && step(event.shiftKey ? -1 : 1)}
        />
        <p role="status" className="muted small">
          {query.trim() && count}
        </p>
        {query.trim() && (
          <>
            <Button aria-label={t('Previous match')} blocked={none} onClick={() => step(-1)}>
              ↑
            </Button>
            <Button aria-label={t('Next match')} blocked={none} onClick={() => step(1)}>
              ↓
            </Button>
          </>
        )}
      </search>
      <div className={css.contents}>
        <div className={css.tools}>
          <Tick checked={margins} onChange={setMargins}>
            {t('Dice, scores and tellers in the margin')}
          </Tick>
          {/* biome-ignore lint/a11y: it only hears of its buttons' clicks, to get out of their way on a phone */}
          <div className="row" onClick={() => setListing(false)}>
            {tools}
          </div>
        </div>
        <nav aria-label={t('Contents')}>
          {chapters.map(({ id, at, rubric, title }) => (
            <button
              key={id}
              lang={book.language}
              type="button"
              aria-current={id === reading ? 'location' : undefined}
              onClick={() => {
                setPlace({ at });
                setListing(false);
                focusPages();
              }}
            >
              {rubric && <span className="rubric">{rubric}</span>} <bdi>{title}</bdi>
            </button>
          ))}
        </nav>
      </div>
      <Pages book={book} images={images} place={place} query={query} onRead={setReading} under={under} />
      <div className={css.copies}>
        <p className="muted small">{t('Keep it: print it, or download it.')}</p>
        <span className={css.lister}>
          <Button aria-expanded={listing} onClick={() => setListing(!listing)}>
            {t('Contents')}
          </Button>
        </span>
        <ExportMenu book={copy} images={images} fetchPlates={fetchPlates} />
      </div>
    </div>
  );
}
