import type { Book } from '@wine-dark-sea/rules/book';
import { t } from '../../../platform/language';
import { BlockView } from '../BlockView';
import { BookBlock } from '../BookBlock';
import type { Images } from '../images';

type Props = {
  book: Book;
  images: Images;
  /** On paper, the page on which each chapter starts. */
  pages?: readonly number[];
};

/** Every page at once: the title, the contents, and a section for each chapter. */
export function WholeBook({ book, images, pages }: Props) {
  const leaves = (from: number, to?: number) =>
    book.blocks.slice(from, to).map((block, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the blocks of one entry share its id
      <BookBlock key={place} book={book} images={images} block={block} />
    ));
  return (
    <main className="book" lang={book.language}>
      {leaves(0, book.chapters[0]?.at)}
      <nav aria-label={t('Contents')}>
        <BlockView block={{ id: 'contents', look: 'heading', lines: [[], [{ text: t('Contents') }]] }} />
        {book.chapters.map(({ at, rubric, title }, index) => (
          <a key={at} href={`#chapter-${index + 1}`}>
            <span>
              {rubric && <small>{rubric}</small>} <bdi>{title}</bdi>
            </span>
            {pages && <span data-page>{pages[index]}</span>}
          </a>
        ))}
      </nav>
      {book.chapters.map(({ at }, index) => (
        <section key={at} id={`chapter-${index + 1}`}>
          {leaves(at, book.chapters[index + 1]?.at)}
        </section>
      ))}
    </main>
  );
}
