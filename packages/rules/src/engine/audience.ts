import { type Entry, type TableRecord, VISIBILITY } from '../model';
import { addressOf, type Change, recordsOf, type Table } from './table';

/** A list names the holders who may see it. */
type Audience = 'everyone' | 'players' | readonly string[] | 'server';

/** A player is known by their seat's holder id, and a spectator has none. */
export type Viewer = { holder: string | null };

export type News = { changes: Change[]; entries: Entry[] };

function audienceOfRecord(record: TableRecord): Audience {
  const nature = VISIBILITY[record.kind];
  if (nature === 'held' || nature === 'hidden') return 'holder' in record ? [record.holder] : 'server';
  return nature === 'story' || nature === 'table' ? 'everyone' : nature;
}

/** A new kind of entry does not compile until it is here. */
function audienceOf(fact: TableRecord | Entry): Audience {
  switch (fact.kind) {
    case 'remark':
      return fact.whisper?.holders ?? 'players';
    case 'withdrawal':
      return fact.holders ?? 'players';
    case 'aside':
      return 'players';
    case 'passage':
    case 'question':
    case 'reaction':
    case 'mending':
    case 'undoing':
    case 'throw':
    case 'handout':
    case 'charting':
    case 'notice':
    case 'landfall':
    case 'roll':
    case 'deed':
    case 'scores':
    case 'loss':
    case 'invocation':
    case 'ending':
      return 'everyone';
    default:
      return audienceOfRecord(fact);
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

/** What a viewer learns of one command. An edit or a removal is as secret as its record. */
export function visibleNews(viewer: Viewer, before: Table, news: News): News {
  const changes = news.changes.filter((change) => {
    const { kind, id } = addressOf(change);
    const record = 'put' in change ? change.put : before[kind].get(id);
    return record !== undefined && canSee(viewer, record);
  });
  return { changes, entries: news.entries.filter((entry) => canSee(viewer, entry)) };
}
