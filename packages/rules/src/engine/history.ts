import type { Entry } from '../model';
import type { Table } from './table';

/** One stored command: the table as it found it, and what it told the chronicle. */
export type HistoryStep = { before: Table; entries: readonly Entry[] };

/** What a command needs from the store: one entry, or every moment from the latest back to the one that `until` accepts. */
export type HistoryQuery = { entry: string } | { until(step: HistoryStep): boolean };

/** What was found. The moments are newest first, and include the hidden ones. */
export type History = { entry: Entry | null; steps: readonly HistoryStep[] };

export const NO_HISTORY: History = { entry: null, steps: [] };
