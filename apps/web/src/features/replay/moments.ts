import { type Block, blocksOf } from '@wine-dark-sea/rules/book';
import type { Entry } from '@wine-dark-sea/rules/core';

/** `told` counts the story's entries that are known by then. A roll has two moments, and is not told in its first. */
export type Moment = { entry: Entry; told: number; covered: boolean; blocks: readonly Block[] };

export function momentsOf(story: readonly Entry[]): Moment[] {
  return story.flatMap((entry, index) => {
    const blocks = blocksOf(entry);
    const moment = { entry, told: index + 1, covered: false, blocks };
    if (entry.kind === 'roll') return [{ entry, told: index, covered: true, blocks: [] }, moment];
    return blocks.length || entry.kind === 'charting' ? moment : [];
  });
}

const POLL_MS = 1400;
const MS_PER_LETTER = 45;
const LONGEST_MS = 20_000;

/** How long a moment stays at the usual speed: long enough to read it. */
export function durationOf({ blocks, covered }: Moment): number {
  const letters = blocks.flatMap(({ lines }) => lines.flat()).reduce((sum, { text }) => sum + text.length, 0);
  return Math.min(LONGEST_MS, POLL_MS * (covered || blocks[0]?.picture ? 2 : 1) + letters * MS_PER_LETTER);
}
