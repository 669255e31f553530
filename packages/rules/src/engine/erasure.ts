import { type Entry, KEPT_ONCE, type Strand, VISIBILITY } from '../model';
import { type Address, addressOf, type Change, type Table } from './table';

/** Which earlier entries lose words. They are searched newest first, and `withoutErased` says what is left of them. */
type EntryErasure = {
  strand: Strand;
  concerns(entry: Entry): boolean;
  /** No entry before this one is concerned. Without it, the whole strand is searched. */
  isOldest?(entry: Entry): boolean;
  /** For words that no later entry could name without repeating them. */
  reword?(entry: Entry): Entry;
};

/** What is left of the changes in earlier rows, which are gone through newest first. */
type ChangeErasure = {
  keep(change: Change): Change | null;
  /** No change before this one is concerned. Without it or `rows`, they all are. */
  isOldest?(change: Change): boolean;
  /** It reaches only so many rows, and takes changes out of them that the erasing row must then make up for. */
  rows?: number;
};

/** What a command takes out of all that was stored before it, in the same transaction as its own row. */
export type Erasure = { entries?: EntryErasure; changes?: ChangeErasure };

function isAt(change: Change, { kind, id }: Address): boolean {
  const address = addressOf(change);
  return address.kind === kind && address.id === id;
}

/** As if the record had never been. Removals stay, for a server that has yet to read them. */
export function erasureOfRecord(address: Address): Erasure & { changes: ChangeErasure } {
  return { changes: { keep: (change) => (isAt(change, address) && !('remove' in change) ? null : change) } };
}

/** An entry, and the mendings that repeat its words. */
export function erasureOfEntry(strand: Strand, id: string): Erasure {
  const concerns = (entry: Entry) => entry.id === id || (entry.kind === 'mending' && entry.entry === id);
  return { entries: { strand, concerns, isOldest: (entry) => entry.id === id } };
}

export function erasureOfQuotations(strand: Strand, record: string): Erasure {
  return { entries: { strand, concerns: (entry) => 'quotes' in entry && entry.quotes === record } };
}

export function erasureOfWhispers(holder: string): Erasure {
  const concerns = (entry: Entry) => entry.kind === 'remark' && Boolean(entry.whisper?.holders.includes(holder));
  return { entries: { strand: 'chat', concerns } };
}

/** Those before the last were erased when it replaced them, so one is enough. */
export function erasureOfInvocations(death: string): Erasure {
  const concerns = (entry: Entry) => entry.kind === 'invocation' && entry.death === death && !entry.erased;
  return { entries: { strand: 'story', concerns, isOldest: concerns } };
}

/** The last `rows` rows' part in the story, whose first entry is `from`. */
export function erasureOfUndone(rows: number, from: string | null): Erasure {
  const changes = { rows, keep: (change: Change) => (VISIBILITY[addressOf(change).kind] === 'story' ? null : change) };
  if (from === null) return { changes };
  return { changes, entries: { strand: 'story', concerns: () => true, isOldest: ({ id }) => id === from } };
}

/** Whatever changes or removes such a record erases its earlier version, and the entry that quoted it. */
export function erasuresOfReplaced(before: Table, changes: readonly Change[]): Erasure[] {
  return changes.flatMap((change) => {
    const { kind, id } = addressOf(change);
    const old = KEPT_ONCE.includes(kind) ? before[kind].get(id) : undefined;
    if (!old) return [];
    const isOldest = (earlier: Change) => 'put' in earlier && isAt(earlier, old);
    const erasure: Erasure = { changes: { ...erasureOfRecord(old).changes, isOldest } };
    const quoting = (strand: Strand, concerns: EntryErasure['concerns']) =>
      'remove' in change ? { ...erasure, entries: { strand, concerns, isOldest: concerns } } : erasure;
    if (old.kind === 'boundary') return quoting('chat', (entry) => entry.kind === 'aside' && entry.quotes === id);
    if (old.kind !== 'picture' || old.of.type !== 'handout') return erasure;
    return quoting('story', (entry) => entry.kind === 'handout' && entry.picture === id);
  });
}
