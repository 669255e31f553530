/** The parts that a stream can take one at a time, each with the size that it is drawn for. */
export const SOURCES = {
  story: { name: 'Story', shows: 'The latest passages', width: 900, height: 500 },
  cast: { name: 'Cast', shows: 'The faces, and who plays them', width: 420, height: 800 },
  conflict: { name: 'Conflict', shows: 'Dice, wars of words, feats, reckonings and deaths', width: 900, height: 560 },
  fate: { name: 'Fate', shows: 'The island, the scores and their graph', width: 420, height: 580 },
  chart: { name: 'Chart', shows: 'The route so far', width: 800, height: 420 },
};

export type Source = keyof typeof SOURCES;

export function isSource(name: string): name is Source {
  return Object.hasOwn(SOURCES, name);
}
