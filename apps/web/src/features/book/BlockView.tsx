import type { Block, Line, Run } from '@wine-dark-sea/rules/book';
import { Fragment, memo, type ReactNode } from 'react';
import { Seascape } from '../../ui/Seascape';
import Marked from '../../widgets/story/Marked';
import { hasMarks } from '../../widgets/story/Prose';
import { type Piece, piecesOf } from './search';
import './book.css';

type Props = {
  block: Block;
  /** Its picture or drawing. */
  art?: ReactNode;
  query?: string;
  /** Which of its matches the search is at. */
  current?: number;
};

function wordsOf({ text, tone }: Run, pieces: Piece[] | undefined, current?: number): ReactNode {
  if (!pieces?.some(({ nth }) => nth !== null))
    return tone === 'prose' && hasMarks(text) ? <Marked text={text} /> : text;
  return pieces.map(({ text, nth }) =>
    nth === null ? (
      text
    ) : (
      <mark key={nth} aria-current={nth === current || undefined}>
        {text}
      </mark>
    ),
  );
}

const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** `dir="auto"` would skip the isolated runs, and a passage should run its own way whoever speaks it. */
function directionOf(line: Line): 'rtl' | undefined {
  return RIGHT_TO_LEFT.test(line.find(({ tone }) => tone === 'prose')?.text ?? '') ? 'rtl' : undefined;
}

function runsOf(line: Line, pieces?: Piece[][], current?: number): ReactNode[] {
  return line.map((run, place) => {
    const words = wordsOf(run, pieces?.[place], current);
    const key = `${place} ${run.tone}`;
    return run.tone ? (
      <bdi key={key} data-tone={run.tone}>
        {words}
      </bdi>
    ) : (
      <Fragment key={key}>{words}</Fragment>
    );
  });
}

/** Styled by book.css alone, which goes with it into the saved page. */
export const BlockView = memo(function BlockView({ block, art, query = '', current }: Props) {
  const { look } = block;
  const pieces = piecesOf(block, query);
  const lines = block.lines.map((line, row) => {
    const Tag = row !== 1 ? 'p' : look === 'title' ? 'h1' : look === 'heading' ? 'h2' : 'p';
    const runs = runsOf(line, pieces?.[row], current);
    if (!line.some(({ text }) => text)) return null;
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a block's lines are never reordered
      <Tag key={row} dir={directionOf(line)}>
        {runs}
      </Tag>
    );
  });
  return (
    <div data-look={look} data-drawing={block.drawing} data-cut={block.revised === 'cut' || undefined}>
      {look === 'title' && !art && <Seascape land={0} />}
      {art}
      {art && look !== 'title' ? <div>{lines}</div> : lines}
      {block.margin && (
        <aside data-margin role="note">
          {block.margin.map((line, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a block's lines are never reordered
            <p key={row}>{runsOf(line)}</p>
          ))}
        </aside>
      )}
    </div>
  );
});
