import { atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';

/** Five seats, one for each part. In a conflict `active` holds Odysseus, and `resisting` the mariner Polites. */
export const SEATS = { gm: 'North', active: 'East', resisting: 'South', keeper: 'West', player: 'Zenith' };

export const PLAYERS = Object.keys(SEATS).join(' ');
const kept = (table) => table.by('North', 'keeper.hand-on', { seat: 'West' });
export const port = () => kept(inPort(5));
export const sea = (setup = {}) => kept(atSea({ players: 5, ...setup }));
export const island = (setup = {}) => sea(setup).landfall().figure('Cyclops', 'hero');
