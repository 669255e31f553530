import type { Findings } from './format-1-entries';
import { type Json, part } from './migration';
import { addressOf, edited, keyOf, replay, type State } from './replay';

/** Undo leaves these alone. Of the first four, which hold players' words, format 2 keeps only the last version. */
const KEPT_ONCE = ['note', 'omen', 'boundary', 'picture'];
const NOT_STORY = [...KEPT_ONCE, 'key', 'urn', 'hand', 'stance', 'links', 'seat', 'offices', 'act', 'pause'];

/** A mending outlasts an undo, so every version of these takes the field's last words. */
const MENDED: Record<string, string> = { island: 'text', epilogue: 'text', elegy: 'words' };

function restated(address: Json, state: State): Json {
  const put = state.get(keyOf(address));
  return put ? { put } : { remove: { kind: address.kind, id: address.id } };
}

/** The story's changes leave the rows that were undone, and the row that undid them gives what came of it all. */
function withoutUndone(rows: readonly Json[][], undoings: Findings['undoings']): Json[][] {
  const isStory = (change: Json) => !NOT_STORY.includes(String(addressOf(change).kind));
  const state: State = new Map();
  const kept: Json[][] = [];
  for (const changes of rows) {
    replay(state, changes);
    const standing = undoings.get(kept.push(changes));
    if (standing === undefined) continue;
    const touched = new Map<string, Json>();
    for (const [index, undone] of kept.slice(standing).entries()) {
      for (const address of undone.filter(isStory).map(addressOf)) touched.set(keyOf(address), address);
      kept[standing + index] = undone.filter((change) => !isStory(change));
    }
    kept.at(-1)?.push(...[...touched.values()].map((address) => restated(address, state)));
  }
  return kept;
}

function withFields(change: Json, fields: Json): Json {
  const name = 'put' in change ? 'put' : 'fields';
  return { ...change, [name]: edited(part(change, name), fields) };
}

export function rowsOfFormat1(stored: readonly Json[][], { undoings, replaced }: Findings): Json[][] {
  const rows = withoutUndone(stored, undoings);
  const state: State = new Map();
  /** Each record's last version, even if it was then removed, and the change that made it. */
  const last = new Map<string, { record: Json; change: Json }>();
  for (const change of rows.flat()) {
    const key = keyOf(addressOf(change));
    const record = replay(state, [change]).get(key);
    if (record) last.set(key, { record, change });
  }

  function kept(change: Json): Json | Json[] {
    const address = addressOf(change);
    const [kind, key] = [String(address.kind), keyOf(address)];
    const latest = last.get(key);
    if ('remove' in change || !latest) return change;
    if (!state.has(key) && [...KEPT_ONCE, 'thread', 'epilogue'].includes(kind)) return [];
    if (KEPT_ONCE.includes(kind)) {
      const island = kind === 'omen' && state.get(`island ${address.id}`);
      return latest.change === change
        ? { put: edited(latest.record, island ? { plan: { text: island.text } } : {}) }
        : [];
    }
    const own = part(change, 'put' in change ? 'put' : 'fields');
    const field = MENDED[kind];
    if (field && field in own) return withFields(change, { [field]: latest.record[field] });
    if (kind === 'suggestion' && replaced.has(own.words)) return withFields(change, { words: '…' });
    const said = kind === 'war' && part(part(own, 'phase'), 'said').text;
    return said && replaced.has(said) ? withFields(change, { phase: { said: { text: '' } } }) : change;
  }
  return rows.map((changes) => changes.flatMap<Json>(kept));
}
