import * as z from 'zod/mini';
import { need, type RuleContext, rule, type Table } from '../../engine';
import { id, msg, type Refusal, refuseIf } from '../../lib';
import { type Edition, frontMatter, revisedBlock } from '../../model';
import { keeperOnly, seated } from '../../state';

const MAX_REVISIONS = 1000;

const UNEDITED: Edition = { kind: 'edition', id: 'edition', title: '', dedication: '', cover: [], editor: null };

export function editionOf(table: Table): Edition {
  return table.edition.get('edition') ?? UNEDITED;
}

export function editorOnly({ table, actor }: RuleContext): Refusal | null {
  const isEditor = actor === editionOf(table).editor || actor === need(table, 'offices').keeper;
  return refuseIf(!isEditor, msg('only-book-editor', 'Only the book’s editor or the keeper can cut or reword it.'));
}

/** Any player sets the book's title, dedication or cover. What is not given stays as it is. */
export const setFrontMatter = rule(
  'book.set-front',
  {
    title: z.optional(frontMatter.title),
    dedication: z.optional(frontMatter.dedication),
    cover: z.optional(frontMatter.cover),
  },
  {
    check: () => null,
    decide(tx, args) {
      const old = editionOf(tx.table);
      const { title = old.title, dedication = old.dedication, cover = old.cover } = args;
      tx.put({ ...old, title, dedication, cover });
    },
  },
);

export const nameEditor = rule(
  'book.name-editor',
  { seat: id },
  {
    check: (ctx, { seat }) =>
      keeperOnly(ctx, msg('only-keeper-name', 'Only the keeper can name the book’s editor.')) ?? seated(ctx, seat),
    decide: (tx, { seat }) => tx.put({ ...editionOf(tx.table), editor: seat }),
  },
);

/** Rewords one block of the book, or with no text cuts it. The chronicle is not changed. */
export const reviseBlock = rule(
  'book.revise',
  { block: id, ...revisedBlock },
  {
    check: (ctx, { block }) =>
      editorOnly(ctx) ??
      refuseIf(
        ctx.table.revision.size >= MAX_REVISIONS && !ctx.table.revision.has(block),
        msg('book-holds-most', 'A book holds at most {most} cuts and rewordings. Put one back first.', {
          most: MAX_REVISIONS,
        }),
      ),
    decide: (tx, { block, text, about }) => tx.put({ kind: 'revision', id: block, text, about }),
  },
);

export const restoreBlock = rule(
  'book.restore',
  { block: id },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx, { block }) =>
      editorOnly(ctx) ??
      refuseIf(!ctx.table.revision.has(block), msg('already-told', 'That is already as it was told.')),
    decide: (tx, { block }) => tx.remove({ kind: 'revision', id: block }),
  },
);
