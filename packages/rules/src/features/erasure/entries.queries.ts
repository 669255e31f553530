import { all, type Erasure, type News, reworded, type Table } from '../../engine';
import { closed, sameData } from '../../lib';
import { type Entry, type EntryOf, entry as entrySchema } from '../../model';
import { canBeStruck } from '../../state';

/** Nothing of an undone entry is read again, but a roll keeps its dice and its proof, so that it can still be checked. */
function struck(entry: Entry): Entry {
  const blank = reworded(entrySchema, entry, () => '');
  return entry.erased && sameData(blank, entry) ? entry : { ...blank, erased: true };
}

/** A withdrawn entry still says whose it was, whom it was whispered to, and which dice it threw. */
const SIGNATURE = ['by', 'name', 'notation'];

function withdrawn(entry: Entry): Entry {
  if (entry.erased) return entry;
  if (entry.kind === 'landfall') return { ...entry, text: '', erased: true };
  return { ...reworded(entrySchema, entry, (words, field) => (SIGNATURE.includes(field) ? words : '')), erased: true };
}

function withText(entry: Entry, text: string): Entry {
  return 'text' in entry && entry.text !== text ? { ...entry, text } : entry;
}

/** "A line is added: “Spiders”." becomes "A line is added." */
function unquoted(entry: EntryOf<'aside' | 'notice'>): Entry {
  const clause = entry.values?.clause;
  if (typeof clause === 'object' && 'code' in clause)
    return entry.code === 'closed' ? entry : { ...entry, ...closed(clause) };
  // Format 1 kept only the sentence.
  return withText(entry, entry.text.replace(/: “.*$/s, '.'));
}

/** A whisper goes with its author's seat, or once nobody is left who may read it. */
function isOrphaned({ seat, whisper }: EntryOf<'remark'>, table: Table): boolean {
  if (!whisper) return false;
  return !table.seat.has(seat) || !all(table, 'seat').some(({ holder }) => whisper.holders.includes(holder));
}

/**
 * The same entries, less every word that a later one of them withdraws, replaces or undoes, or that quotes a record which
 * has gone. The server stores what this gives, and a browser does the same to its own copies. `entries` are oldest first,
 * and those that lose nothing keep their identity.
 */
export function withoutErased(entries: readonly Entry[], table: Table): Entry[] {
  const latestWords = new Map<string, string>();
  const invoked = new Set<string>();
  const undoneFrom = new Set<string>();

  function left(entry: Entry): Entry {
    if (undoneFrom.size > 0 && canBeStruck(entry)) return struck(entry);
    const words = latestWords.get(entry.id);
    if (words !== undefined) return words === '' ? withdrawn(entry) : withText(entry, words);
    switch (entry.kind) {
      case 'mending':
        return latestWords.has(entry.entry) ? withText(entry, '') : entry;
      case 'invocation':
        return invoked.has(entry.death) ? withdrawn(entry) : entry;
      case 'remark':
        return isOrphaned(entry, table) ? withdrawn(entry) : entry;
      case 'handout':
        return table.picture.has(entry.picture) ? entry : withdrawn(entry);
      case 'aside':
      case 'notice':
        return entry.erased || !entry.quotes || table.boundary.has(entry.quotes) || table.thread.has(entry.quotes)
          ? entry
          : unquoted(entry);
      default:
        return entry;
    }
  }

  const kept = entries.toReversed().map((entry) => {
    const now = left(entry);
    undoneFrom.delete(entry.id);
    if (entry.kind === 'undoing' && entry.from) undoneFrom.add(entry.from);
    if (entry.kind === 'invocation') invoked.add(entry.death);
    if (entry.kind === 'withdrawal') latestWords.set(entry.entry, '');
    if (entry.kind === 'mending' && !latestWords.has(entry.entry)) latestWords.set(entry.entry, entry.text);
    return now;
  });
  // A mending is met before the passage that it repeats, which may turn out to be struck.
  const erased = new Set(kept.flatMap((entry) => (entry.erased ? entry.id : [])));
  return kept
    .reverse()
    .map((entry) => (entry.kind === 'mending' && erased.has(entry.entry) ? withText(entry, '') : entry));
}

/** Those of `earlier` that an erasure concerns and that lose words by it, as they now are. `later` are the erasing command's. */
export function erasedOf(erasure: Erasure, earlier: readonly Entry[], later: readonly Entry[], table: Table): Entry[] {
  const { reword } = erasure.entries ?? {};
  const now = reword ? earlier.map(reword) : withoutErased([...earlier, ...later], table);
  return now.filter((entry, at) => at < earlier.length && entry !== earlier[at]);
}

/** Whether a command's news says that earlier entries have lost words. */
export function erasesEntries({ changes, entries }: News): boolean {
  return (
    changes.some(
      (change) => 'remove' in change && ['boundary', 'thread', 'picture', 'seat'].includes(change.remove.kind),
    ) ||
    entries.some((entry) => ['mending', 'withdrawal', 'undoing', 'invocation'].includes(entry.kind) || isSweep(entry))
  );
}

/** It cannot say which words have gone without repeating them, so whoever holds earlier entries must fetch them again. */
export function isSweep(entry: Entry): boolean {
  return entry.kind === 'notice' && entry.topic === 'sweep';
}
