import { type Entry, type EntryOf, ESCAPES, strandOf } from '../model';
import { isNotice } from './notices';

/** An entry as it now reads. An undoing carries what it struck, and a passage its reactions. */
export type ResolvedEntry = Entry & { mended?: true; struck?: Entry[]; reactions?: EntryOf<'reaction'>[] };

/** Undo reaches only the story itself: not who sits at the table or is GM, their chat, their pictures, their reactions, or earlier undoings. */
export function canBeStruck(entry: Entry): boolean {
  if (entry.kind === 'notice') return !['seats', 'gm', 'withdrawal', 'sweep'].includes(entry.topic);
  return strandOf(entry) === 'story' && !['undoing', 'mending', 'handout', 'reaction'].includes(entry.kind);
}

function strike(entries: readonly Entry[]): ResolvedEntry[] {
  const standing: ResolvedEntry[] = [];
  let undoing: { from: string; struck: Entry[] } | null = null;
  // Newest first, so that a run of the chronicle reads rightly without what came before it.
  for (const entry of entries.toReversed()) {
    const struck: Entry[] = [];
    if (undoing && canBeStruck(entry)) undoing.struck.push(entry);
    else standing.push(entry.kind === 'undoing' ? { ...entry, struck } : entry);
    if (undoing?.from === entry.id) undoing = null;
    else if (!undoing && entry.kind === 'undoing' && entry.from) undoing = { from: entry.from, struck };
  }
  for (const { struck } of standing) struck?.reverse();
  return standing.reverse();
}

const ESCAPE_NOTICES = { cheated: 'cheats-death', 'driven-off': 'driven-off' } as const;

/** A roll is stored before its victim chooses to cheat death, so it is the notice after it that says how it ended. */
function withEscapes(story: ResolvedEntry[]): ResolvedEntry[] {
  let blow: { at: number; roll: EntryOf<'roll'> } | null = null;
  for (const [at, entry] of story.entries()) {
    if (entry.kind === 'roll') blow = entry.combat && entry.verdict.outcome === 'full' ? { at, roll: entry } : null;
    if (entry.kind === 'deed') blow = null;
    if (entry.kind !== 'notice' || !blow || blow.roll.escape) continue;
    const how = ESCAPES.find((how) => isNotice(entry, ESCAPE_NOTICES[how]));
    if (how) story[blow.at] = { ...blow.roll, escape: how };
  }
  return story;
}

/** A run of entries that ends with the latest, less what is struck or withdrawn, and with every mending made. */
export function resolveEdits(entries: readonly Entry[]): ResolvedEntry[] {
  const standing = strike(entries);
  const mendings = new Map<string, string>();
  const invocations = new Map<string, EntryOf<'invocation'>>();
  const reactions = new Map<string, EntryOf<'reaction'>[]>();
  for (const entry of standing) {
    if (entry.kind === 'reaction') {
      const others = (reactions.get(entry.entry) ?? []).filter(({ seat }) => seat !== entry.seat);
      reactions.set(entry.entry, entry.reaction ? [...others, entry] : others);
    }
    if (entry.kind === 'mending') mendings.set(entry.entry, entry.text);
    if (entry.kind === 'invocation') invocations.set(entry.death, entry);
  }

  function read(entry: ResolvedEntry): ResolvedEntry | ResolvedEntry[] {
    if (entry.kind === 'mending' || entry.kind === 'reaction') return [];
    if (reactions.has(entry.id)) return mend({ ...entry, reactions: reactions.get(entry.id) });
    if (entry.kind !== 'invocation') return mend(entry);
    // A death's latest invocation takes the place of its first.
    const latest = invocations.get(entry.death);
    invocations.delete(entry.death);
    return latest ? mend(latest) : [];
  }
  function mend(entry: ResolvedEntry): ResolvedEntry | ResolvedEntry[] {
    const text = entry.erased ? '' : mendings.get(entry.id);
    // An island still heads its part of the story, and dice that were thrown still fell.
    if (text === undefined || entry.kind === 'throw') return entry;
    if (entry.kind === 'landfall' || (entry.kind === 'passage' && text)) return { ...entry, text, mended: true };
    return [];
  }
  return withEscapes(standing.flatMap(read));
}
