import about from './about.json' with { type: 'json' };
import basics from './basics.json' with { type: 'json' };
import aeaeaAfter from './islands/aeaea-after.json' with { type: 'json' };
import amberIsles from './islands/amber-isles.json' with { type: 'json' };
import cheeseIsland from './islands/cheese-island.json' with { type: 'json' };
import corkFeet from './islands/cork-feet.json' with { type: 'json' };
import courtOfTheBlessed from './islands/court-of-the-blessed.json' with { type: 'json' };
import cronusAsleep from './islands/cronus-asleep.json' with { type: 'json' };
import darkMountain from './islands/dark-mountain.json' with { type: 'json' };
import falseBeacons from './islands/false-beacons.json' with { type: 'json' };
import frozenWords from './islands/frozen-words.json' with { type: 'json' };
import insideTheWhale from './islands/inside-the-whale.json' with { type: 'json' };
import isleOfDreams from './islands/isle-of-dreams.json' with { type: 'json' };
import isleOfTheSun from './islands/isle-of-the-sun.json' with { type: 'json' };
import lampTown from './islands/lamp-town.json' with { type: 'json' };
import oldCyclops from './islands/old-cyclops.json' with { type: 'json' };
import riverOfWine from './islands/river-of-wine.json' with { type: 'json' };
import seaLung from './islands/sea-lung.json' with { type: 'json' };
import silentMarket from './islands/silent-market.json' with { type: 'json' };
import silentSirens from './islands/silent-sirens.json' with { type: 'json' };
import stingraySpear from './islands/stingray-spear.json' with { type: 'json' };
import stoneShip from './islands/stone-ship.json' with { type: 'json' };
import thePillars from './islands/the-pillars.json' with { type: 'json' };
import thesprotia from './islands/thesprotia.json' with { type: 'json' };
import whiteIsle from './islands/white-isle.json' with { type: 'json' };
import winnowingFan from './islands/winnowing-fan.json' with { type: 'json' };
import oracle from './oracle.json' with { type: 'json' };

/** The game's own pack in English, as a pack's file would hold it. */
export const ENGLISH_PACK: unknown = {
  ...about,
  islands: [
    aeaeaAfter,
    amberIsles,
    cheeseIsland,
    corkFeet,
    courtOfTheBlessed,
    cronusAsleep,
    darkMountain,
    falseBeacons,
    frozenWords,
    insideTheWhale,
    isleOfDreams,
    isleOfTheSun,
    lampTown,
    oldCyclops,
    riverOfWine,
    seaLung,
    silentMarket,
    silentSirens,
    stingraySpear,
    stoneShip,
    thePillars,
    thesprotia,
    whiteIsle,
    winnowingFan,
  ],
  oracle,
  basics,
};
