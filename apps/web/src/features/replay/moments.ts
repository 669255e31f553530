import type { Entry, EntryOf, ResolvedEntry, Topic } from '@wine-dark-sea/rules/core';
import { inEnglish, isNotice } from '@wine-dark-sea/rules/core';

/** Where the ship is. `landfall` is the latest, even once its island has been left. */
export type Place = { at: 'port' | 'sea' | 'island'; landfall: EntryOf<'landfall'> | null };

/** `told` counts the story's entries that are known by then. A roll has two moments, and is not told in its first. */
export type Moment = { entry: ResolvedEntry; told: number; covered: boolean; place: Place };

const TALE: readonly Topic[] = ['crew', 'voyage', 'figure', 'conflict', 'vulnerability', 'reckoning', 'thread'];
const BUSINESS: readonly Entry['kind'][] = ['reaction', 'mending', 'undoing', 'remark', 'withdrawal', 'aside'];

function isShown(entry: Entry): boolean {
  return entry.kind === 'notice' ? TALE.includes(entry.topic) : !BUSINESS.includes(entry.kind);
}

/** No entry but a notice marks a sailing. */
function isSailing(entry: Entry): boolean {
  return (
    entry.kind === 'notice' &&
    (entry.topic === 'voyage' || entry.topic === 'cast') &&
    (isNotice(entry, 'ship-leaves-ithaca') || isNotice(entry, 'ship-sails-on'))
  );
}

export function momentsOf(story: readonly ResolvedEntry[]): Moment[] {
  let place: Place = { at: 'port', landfall: null };
  return story.flatMap((entry, index) => {
    if (entry.kind === 'landfall') place = { at: 'island', landfall: entry };
    if (isSailing(entry)) place = { ...place, at: 'sea' };
    const moment = { entry, told: index + 1, covered: false, place };
    if (entry.kind === 'roll') return [{ ...moment, told: index, covered: true }, moment];
    return isShown(entry) ? moment : [];
  });
}

const BEAT_MS = 1400;
const MS_PER_LETTER = 45;
const LONGEST_MS = 20_000;

/** For an entry that the game words itself, such as a verdict or a change of scores. */
const USUAL_LETTERS = 60;

function lettersIn(entry: Entry): number {
  if (entry.kind === 'deed')
    return entry.workings.reduce((sum, { text }) => sum + text.length, inEnglish(entry.title).length);
  if (entry.kind === 'invocation') return entry.words.length;
  return ('text' in entry && entry.text?.length) || USUAL_LETTERS;
}

/** How long a moment stays at the usual speed: long enough to read it. */
export function durationOf({ entry, covered }: Moment): number {
  return covered ? 2 * BEAT_MS : Math.min(LONGEST_MS, BEAT_MS + lettersIn(entry) * MS_PER_LETTER);
}
