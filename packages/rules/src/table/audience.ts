import type { Entry } from '../chronicle/entries';
import type { TableRecord } from './records';
import { type Change, recordsOf, type Table } from './table';

/** A list names the holders who may see it. */
type Audience = 'everyone' | 'players' | readonly string[] | 'server';

/** A player is known by their seat's holder id, and a spectator has none. */
export type Viewer = { holder: string | null };

export type News = { changes: Change[]; entries: Entry[] };

function audienceOf(fact: TableRecord | Entry): Audience {
  switch (fact.kind) {
    case 'key':
      return 'server';
    case 'hand':
    case 'note':
    case 'omen':
      return [fact.holder];
    case 'remark':
      return fact.whisper?.holders ?? 'players';
    case 'links':
    case 'boundary':
    case 'aside':
      return 'players';
    case 'seat':
    case 'offices':
    case 'character':
    case 'voyage':
    case 'island':
    case 'conflict':
    case 'reveal':
    case 'momentum':
    case 'setback':
    case 'waypoint':
    case 'purse':
    case 'reckoning':
    case 'pledge':
    case 'recruit':
    case 'epilogue':
    case 'elegy':
    case 'debt':
    case 'shelved':
    case 'wager':
    case 'thread':
    case 'act':
    case 'pause':
    case 'picture':
    case 'suggestion':
    case 'limelight':
    case 'mending':
    case 'undoing':
    case 'throw':
    case 'handout':
    case 'charting':
    case 'invocation':
    case 'passage':
    case 'notice':
    case 'landfall':
    case 'roll':
    case 'scores':
    case 'loss':
    case 'ending':
      return 'everyone';
  }
}

/** The one exit: whatever leaves the server has passed this. */
export function canSee(viewer: Viewer, fact: TableRecord | Entry): boolean {
  const audience = audienceOf(fact);
  if (audience === 'everyone') return true;
  if (audience === 'server' || viewer.holder === null) return false;
  return audience === 'players' || audience.includes(viewer.holder);
}

export function visibleRecords(viewer: Viewer, table: Table): TableRecord[] {
  return recordsOf(table).filter((record) => canSee(viewer, record));
}

/** What a viewer learns of one command. A removal is as secret as the record that it removes. */
export function visibleNews(viewer: Viewer, before: Table, news: News): News {
  return {
    changes: news.changes.filter((change) => {
      const record = 'put' in change ? change.put : before[change.remove.kind].get(change.remove.id);
      return record !== undefined && canSee(viewer, record);
    }),
    entries: news.entries.filter((entry) => canSee(viewer, entry)),
  };
}
