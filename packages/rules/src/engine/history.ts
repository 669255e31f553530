import type { Entry } from '../model/records/entries';
import type { Table } from './table';

/** One stored command: the table as it found it, and what it told the chronicle. */
export type Moment = { before: Table; entries: readonly Entry[] };

/** What a command needs from the store: one entry, or every moment from the latest back to the one that `until` accepts. */
export type Want = { entry: string } | { until(moment: Moment): boolean };

/** What was found. The moments are newest first, and include the hidden ones. */
export type Past = { entry: Entry | null; moments: readonly Moment[] };

export const NO_PAST: Past = { entry: null, moments: [] };
