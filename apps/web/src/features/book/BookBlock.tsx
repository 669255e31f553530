import type { Block, Book } from '@wine-dark-sea/rules/book';
import { memo } from 'react';
import { t } from '../../platform/language';
import { Frieze } from '../../widgets/art/Frieze';
import { GraphPicture } from '../../widgets/scores/GraphPicture';
import { StillChart } from '../chart/StillChart';
import { BlockView } from './BlockView';
import type { Images } from './images';

type Props = { book: Book; images: Images; block: Block; query?: string; current?: number };

function artOf({ book, images, block }: Props) {
  const odysseus = book.path.at(-1);
  if (block.drawing === 'cover')
    return book.cover.length === 0 ? undefined : (
      <div data-cover>
        {book.cover.map(({ motifs, seed }) => (
          <Frieze key={seed} motifs={motifs} seed={seed} />
        ))}
      </div>
    );
  if (block.drawing === 'chart') return <StillChart islands={book.islands} ship />;
  if (block.drawing === 'graph')
    return odysseus && <GraphPicture odysseus={odysseus} path={book.path} mariners={book.mariners} />;
  const image = block.picture && images.get(block.picture)?.image;
  if (!image) return undefined;
  const words = block.lines[0]?.[0]?.text;
  const alt = block.look === 'person' ? t('A portrait of {words}', { words }) : words;
  return <img src={image.src} width={image.naturalWidth} height={image.naturalHeight} alt={alt} />;
}

/** A block with its picture or drawing. */
export const BookBlock = memo(function Leaf(props: Props) {
  return <BlockView block={props.block} art={artOf(props)} query={props.query} current={props.current} />;
});
