import { epithetOf, fresh } from '../crew/examples';
import type { EpithetText, FigureSheet, Status } from '../crew/records';
import { all, type Table } from '../table/table';

function figure(name: string, status: Status, epithet: EpithetText): FigureSheet {
  return { name, status, epithets: [epithet] };
}

export const READY_FIGURES = [
  figure('The Harbour Master', 'mortal', epithetOf('counter of every jar', 'after', '+ misses nothing', '− greedy')),
  figure('The Goatherd', 'mortal', epithetOf('who knows the paths', 'after', '+ sure-footed', '− superstitious')),
  figure('The Wreckers', 'mortal', epithetOf('lighters of false fires', 'after', '+ many', '− cowardly')),
  figure('The Fallen Boulder', 'mortal', epithetOf('older than the road', 'after', '+ heavy', '− cracked')),
  figure('The Exiled Queen', 'hero', epithetOf('of the long memory', 'after', '+ shrewd', '− homesick')),
  figure('The Bronze Boar', 'hero', epithetOf('breaker of spears', 'after', '+ armoured', '− short-sighted')),
  figure('The Black Squall', 'hero', epithetOf('splitter of masts', 'after', '+ sudden', '− soon spent')),
  figure('The Champion', 'hero', epithetOf('never yet thrown', 'after', '+ mighty', '− vain')),
  figure('Poseidon', 'divine', epithetOf('who forgets nothing', 'after', '+ lord of the waves', '− blind with rage')),
  figure('The Nymph of the Spring', 'divine', epithetOf('sweet as sleep', 'after', '+ enchanting', '− lonely')),
  figure('Hermes', 'divine', epithetOf('of the sidelong smile', 'after', '+ quick', '− loves a wager')),
  figure('The Whirlpool', 'divine', epithetOf('drinker of fleets', 'after', '+ irresistible', '− rests at noon')),
];

const ISLANDS = [
  { name: 'Isle of the Bronze Bees', text: 'The cliffs hum. By evening every oar is sealed in its port with wax.' },
  { name: 'The Salt Widows', text: 'White figures line the shore, all facing the sea. One of them turns her head.' },
  { name: 'Second Ithaca', text: 'The same harbour, the same olive tree, the same dog. Nobody here knows his name.' },
  { name: 'The Anvil', text: 'A flat black rock, warm underfoot. At long intervals, something strikes it from below.' },
  { name: 'Isle of Late Guests', text: 'A feast is laid for exactly as many as came ashore. The bread is still hot.' },
  { name: 'The Orchard of Oars', text: 'Oars stand in rows up the hillside, and some have put out leaves.' },
  { name: 'Noon', text: 'Nothing casts a shadow here, and the people have not slept for forty years.' },
  { name: 'The Tethered Island', text: 'It drifts at the end of a great chain. The islanders beg for news of rust.' },
  {
    name: 'The Debtors’ Reef',
    text: 'Every wreck has a clerk on deck, and every clerk has a tablet with his name on it.',
  },
  { name: 'The Last Well', text: 'Beyond this there is no fresh water. Its keeper takes payment in memories.' },
];

export function exampleIsland(table: Table, pick: (below: number) => number): { name: string; text: string } {
  const visited = all(table, 'island');
  return fresh(ISLANDS, (example) => visited.some(({ name }) => name === example.name), pick);
}
