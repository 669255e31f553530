import type { Message } from '../lib';
import type { Table } from './table';
import type { Transaction } from './transaction';

/** A way to settle a conflict, whole. The core reaches a system only through this, and only on the server. */
export type System = {
  /**
   * Runs after every command, to bring the system's records into line with the table: a character may have died, left
   * or changed hands, a seat's secrets may have been shut, and the contest itself may have gone with the voyage's end.
   */
  follow(tx: Transaction): void;
  /** Why play could not go on from the system's records in a saved file. */
  faults(table: Table): Iterable<Message>;
};
