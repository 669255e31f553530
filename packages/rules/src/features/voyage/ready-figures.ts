import type { EpithetText, FigureSheet, Status } from '../../model';
import { epithetOf } from '../crew/examples.queries';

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
