import type { Pointing } from '@wine-dark-sea/protocol/socket';

/** The spectators' reactions, and their votes by ballot key, as counted by one process. */
export type PeerTally = Record<'reactions' | 'votes', Record<string, number>>;

/** Who is at a table through one process: the tabs on each seat, the spectators, and when each missing seat was last here. */
export type PeerPresence = {
  tabs: Record<string, number>;
  watching: number;
  /** How many of those are streams' overlays. */
  overlays?: number;
  awaySince: Record<string, number>;
  /** A pause that has been called through it, and that it has not yet been able to store. */
  pause?: string;
  crowd?: PeerTally;
};

export function ofSeat(numbers: Record<string, number>, seat: string): number | undefined {
  return Object.hasOwn(numbers, seat) ? numbers[seat] : undefined;
}

/** Something that is shown at once and never stored. */
export type Signal = ({ type: 'point' } & Pointing) | { type: 'writing'; seat: string };

/** What a room asks of, and tells, the other processes that share its store. */
export type Peers = {
  /** Resolves once this process hears of the table, and knows who is at it elsewhere. */
  watch(table: string): Promise<void>;
  presenceAt(table: string): PeerPresence[];
  isOutOfTouch(table: string): boolean;
  regainTouch(table: string): Promise<void>;
  report(table: string, presence: PeerPresence | null): void;
  signal(table: string, signal: Signal): void;
  forget(table: string): void;
};

/** What the other processes can bring about at a table, which may not be open here. */
export type ClusterEvents = {
  /** It has rows that have not been read here. */
  onRows(table: string): void;
  onErased(table: string): void;
  /** It has fewer rows than have been read here: the database has been restored. */
  onRewound(table: string): void;
  onPresence(table: string): void;
  onSignal(table: string, signal: Signal): void;
};
