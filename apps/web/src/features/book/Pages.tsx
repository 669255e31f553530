import { useVirtualizer } from '@tanstack/react-virtual';
import type { Block, Book } from '@wine-dark-sea/rules/book';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { t } from '../../platform/language';
import { BookBlock } from './BookBlock';
import css from './epic.module.css';
import type { Images } from './images';

/** A block to bring into view, and with `nth` one of the search's matches in it. Each new one is gone to. */
export type Place = { at: number; nth?: number };

type Props = {
  book: Book;
  images: Images;
  place: Place;
  query: string;
  onRead(chapter?: string): void;
  under?(block: Block): ReactNode;
};

const USUAL_HEIGHT = 72;

/** Only the blocks in or near the window are laid out. */
export function Pages({ book, images, place, query, onRead, under }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const { blocks } = book;
  const list = useVirtualizer({
    count: blocks.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((at: number) => blocks[at]?.id ?? at, [blocks]),
    estimateSize: () => USUAL_HEIGHT,
    overscan: 8,
  });

  useEffect(() => list.scrollToIndex(place.at, { align: place.nth === undefined ? 'start' : 'center' }), [list, place]);

  // A passage can be taller than the window, so that its middle is not enough to show the match.
  const { isScrolling } = list;
  const shown = useRef<Place>(null);
  useEffect(() => {
    const mark = scroller.current?.querySelector('mark[aria-current]');
    if (!mark || isScrolling || shown.current === place) return;
    shown.current = place;
    const frame = scroller.current?.getBoundingClientRect();
    const { top, bottom } = mark.getBoundingClientRect();
    if (frame && (top < frame.top || bottom > frame.bottom))
      list.scrollToOffset((scroller.current?.scrollTop ?? 0) + top - frame.top - frame.height / 2);
  });

  // The place that was asked for counts while it is in view, since the last chapters never reach the top.
  const inView = list.range && list.range.startIndex <= place.at && place.at <= list.range.endIndex;
  const topmost = list.getVirtualItemForOffset((list.scrollOffset ?? 0) + USUAL_HEIGHT)?.index ?? 0;
  const reading = book.chapters.findLast(({ at }) => at <= (inView ? place.at : topmost))?.id;
  useEffect(() => onRead(reading), [onRead, reading]);

  const items = list.getVirtualItems();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section ref={scroller} className={css.pages} aria-label={t('The book')} tabIndex={0}>
      <div className="book" lang={book.language} style={{ height: list.getTotalSize() }}>
        <div style={{ translate: `0 ${items[0]?.start ?? 0}px` }}>
          {items.map(({ key, index }) => {
            const block = blocks[index];
            const current = index === place.at ? place.nth : undefined;
            return (
              <div key={key} ref={list.measureElement} data-index={index}>
                {block && <BookBlock book={book} images={images} block={block} query={query} current={current} />}
                {block && under?.(block)}
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
}
