import { memo } from 'react';
import { GraphPicture } from '../../widgets/scores/GraphPicture';
import { StillChart } from '../chart/StillChart';
import { VerseView } from './BlockView';
import type { Verse } from './blocks';
import type { Book } from './book';
import type { Plates } from './images';

type Props = { book: Book; plates: Plates; verse: Verse; query?: string; current?: number };

function artOf({ book, plates, verse }: Props) {
  const odysseus = book.path.at(-1);
  if (verse.drawing === 'chart') return <StillChart islands={book.islands} ship />;
  if (verse.drawing === 'graph')
    return odysseus && <GraphPicture odysseus={odysseus} path={book.path} mariners={book.mariners} />;
  const image = verse.picture && plates.get(verse.picture)?.image;
  if (!image) return undefined;
  const words = verse.lines[0]?.[0]?.text;
  const alt = verse.look === 'person' ? `A portrait of ${words}` : words;
  return <img src={image.src} width={image.naturalWidth} height={image.naturalHeight} alt={alt} />;
}

/** A verse with its picture or drawing. */
export const Leaf = memo(function Leaf(props: Props) {
  return <VerseView verse={props.verse} art={artOf(props)} query={props.query} current={props.current} />;
});

/** Every page at once, for paper and for the saved page. */
export function WholeBook({ book, plates }: { book: Book; plates: Plates }) {
  const leaves = (from: number, to?: number) =>
    book.verses.slice(from, to).map((verse) => <Leaf key={verse.id} book={book} plates={plates} verse={verse} />);
  return (
    <main className="book">
      {leaves(0, book.chapters[0]?.at)}
      <nav aria-label="Contents">
        <VerseView verse={{ id: 'contents', look: 'heading', lines: [[], [{ text: 'Contents' }]] }} />
        {book.chapters.map(({ id, rubric, title }) => (
          <a key={id} href={`#epic-${id}`}>
            {rubric && <small>{rubric}</small>} <bdi>{title}</bdi>
          </a>
        ))}
      </nav>
      {book.chapters.map(({ id, at }, index) => (
        <section key={id} id={`epic-${id}`}>
          {leaves(at, book.chapters[index + 1]?.at)}
        </section>
      ))}
    </main>
  );
}
