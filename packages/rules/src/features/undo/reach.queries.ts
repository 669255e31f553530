import type { HistoryStep, Table } from '../../engine';
import { canBeStruck, inPort, resolveEdits } from '../../state';

/** A table that comes from a file fills over several rows, and gets its links in the last. */
function isOpening(before: Table | undefined): boolean {
  return before?.links.size === 0;
}

/** The command that made the latest landfall, set sail or opened the table. No rewind undoes it. */
export function isFloor({ before }: HistoryStep, present: Table): boolean {
  return isOpening(before) || inPort(before) || before.island.size < present.island.size;
}

export function undone(steps: readonly HistoryStep[], present: Table): HistoryStep[] {
  return steps.filter((step) => !isFloor(step, present));
}

export type Floor = 'opening' | 'landfall' | 'sailing';

export function floorOf(steps: readonly HistoryStep[], present: Table): Floor {
  return isOpening(steps.at(-1)?.before) ? 'opening' : present.island.size ? 'landfall' : 'sailing';
}

/** The entries that a rewind can go `before`, oldest first, and its `start`, which is null if nothing has happened since. */
export type Reach = { before: string[]; start: Floor | null };

export function reachOf(steps: readonly HistoryStep[], present: Table): Reach {
  const since = undone(steps, present);
  const standing = resolveEdits(since.toReversed().flatMap(({ entries }) => entries)).filter(canBeStruck);
  return { before: standing.map(({ id }) => id), start: since.length ? floorOf(steps, present) : null };
}
