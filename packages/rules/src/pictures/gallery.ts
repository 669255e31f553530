import type { Draft } from '../table/draft';
import type { Table } from '../table/table';

/** The id of a character's portrait. */
export function portraitOf(_table: Table, _character: string): string | null {
  return null;
}

/** A picture goes when its character or its island does. */
export function dropOrphanedPictures(_draft: Draft): void {}
