// Plays seeded lone voyages, to show how long they last and how they end.
import { parseArgs } from 'node:util';
import type { Entry } from '@wine-dark-sea/rules/core';
import type { Style } from '@wine-dark-sea/testkit/rules/lone-player';
import { figuresOfVoyages, playAlone } from '@wine-dark-sea/testkit/rules/lone-voyages';

const { values } = parseArgs({ options: { json: { type: 'boolean' }, voyages: { type: 'string', default: '1000' } } });
const count = Number(values.voyages);
if (!Number.isInteger(count) || count < 1)
  throw new RangeError(`--voyages must be a whole number from 1 up, not "${values.voyages}".`);

function report(style: Style) {
  const voyages = Array.from({ length: count }, (_, seed) => playAlone(seed + 1, style));
  const entries = voyages.flatMap(({ entries }) => entries);
  const each = (holds: (entry: Entry) => boolean) => (entries.filter(holds).length / count).toFixed(1);
  const figures = figuresOfVoyages(voyages);
  const longest = Math.max(...voyages.map(({ islands }) => islands));
  const lengths = Array.from(
    { length: longest },
    (_, at) => voyages.filter(({ islands }) => islands === at + 1).length,
  );
  const fulfilled = entries.filter(
    (entry) => entry.kind === 'ending' && entry.motivations?.some(({ standing }) => standing === 'fulfilled'),
  );
  console.log(`A ${style} player, over ${count} voyages:
  Median islands: ${figures.medianIslands}. Voyages that end at the first island, the second, and so on: ${lengths.join(' ')}
  Deaths: ${figures.deaths}. Settlings: ${figures.settlings}. With a motivation fulfilled: ${fulfilled.length / count}
  Rolls in a voyage: ${each(({ kind }) => kind === 'roll')}, of which ${each((entry) => entry.kind === 'roll' && entry.verdict.outcome === 'unresolved')} are tied. Most ties in one conflict: ${figures.longestTieRun}
  Mariners lost in a voyage: ${each(({ kind }) => kind === 'loss')}`);
  return figures;
}

report('careless');
const figures = report('sensible');
if (values.json) console.log(JSON.stringify(figures));
