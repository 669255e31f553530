import type { Spot } from '@wine-dark-sea/rules/chart/spot';
import type { Entry } from '@wine-dark-sea/rules/chronicle/entries';
import { ODYSSEUS } from '@wine-dark-sea/rules/crew/characters';
import type { Scores } from '@wine-dark-sea/rules/fate/scores';

/** What the chart and the graph show. */
export type Standing = {
  islands: { id: string; name: string; spot: Spot }[];
  /** Odysseus's scores from the sailing on. */
  path: Scores[];
  /** Those aboard whose scores the story has given. */
  mariners: { id: string; name: string; scores: Scores }[];
};

export function standingAfter(entries: readonly Entry[]): Standing {
  const islands = new Map<string, Standing['islands'][number]>();
  const mariners = new Map<string, Standing['mariners'][number]>();
  const path: Scores[] = [];
  for (const entry of entries) {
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
