import { t } from '../platform/language';
/** The parts that a stream can take one at a time, each with the size that it is drawn for. */
export const SOURCES = {
  story: { name: t('Story'), shows: t('The latest passages'), width: 900, height: 500 },
  cast: { name: t('Cast'), shows: t('The faces, and who plays them'), width: 420, height: 800 },
  conflict: {
    name: t('Conflict'),
    shows: t('Dice, wars of words, feats, reckonings, deaths and the ending'),
    width: 900,
    height: 560,
  },
  fate: { name: t('Fate'), shows: t('The island, the scores and their graph'), width: 420, height: 580 },
  chart: { name: t('Chart'), shows: t('The route so far'), width: 800, height: 420 },
};

export type Source = keyof typeof SOURCES;

export function isSource(name: string): name is Source {
  return Object.hasOwn(SOURCES, name);
}
