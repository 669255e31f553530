import { type Entry, MARINER_START, type Mariner, type Scores, type Spot } from '../model';
import { isNotice, ODYSSEUS } from '../state';

/** What the chart and the graph show. */
export type Snapshot = {
  islands: { id: string; name: string; spot: Spot }[];
  /** Odysseus's scores from the sailing on. */
  path: Scores[];
  /** Those aboard. */
  mariners: { id: string; name: string; scores: Scores }[];
};

/** No entry gives a mariner's first scores, so `crew` is everyone who ever sailed, in the order that they joined. */
export function snapshotAfter(entries: readonly Entry[], crew: readonly Mariner[]): Snapshot {
  const islands = new Map<string, Snapshot['islands'][number]>();
  const mariners = new Map<string, Snapshot['mariners'][number]>();
  const path: Scores[] = [];
  const recruits = crew.filter(({ recruited }) => recruited);
  const board = (joining: readonly Mariner[]) => {
    for (const { id, name } of joining) mariners.set(id, { id, name, scores: MARINER_START });
  };
  for (const entry of entries) {
    if (entry.kind === 'scores' && entry.cause === 'start') board(crew.filter(({ recruited }) => !recruited));
    if (entry.kind === 'notice' && entry.topic === 'crew' && path.length > 0 && isNotice(entry, 'recruits'))
      board(recruits.splice(0, 1));
    if (entry.kind === 'landfall') islands.set(entry.island, { id: entry.island, name: entry.name, spot: entry.spot });
    if (entry.kind === 'charting') {
      const island = islands.get(entry.island);
      if (island) islands.set(island.id, { ...island, spot: entry.spot });
    }
    if (entry.kind === 'scores') {
      if (entry.character === ODYSSEUS) path.push(entry.to);
      else mariners.set(entry.character, { id: entry.character, name: entry.name, scores: entry.to });
    }
    if (entry.kind === 'loss') mariners.delete(entry.character);
  }
  return { islands: [...islands.values()], path, mariners: [...mariners.values()] };
}
