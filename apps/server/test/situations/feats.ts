import { need } from '@wine-dark-sea/rules/core';
import { foe, setting } from '@wine-dark-sea/testkit/rules/feats';
import { island, PLAYERS } from './tables';

const STAKE = { piece: { type: 'weapon', name: 'olive stake', damage: 4, strength: 5 } };
const SHEET = { character: 'odysseus', method: 'status', again: false };
const DUEL = setting({ feat: 'wield' }, 'odysseus', foe('Cyclops'));

const sheeted = () => island().by('East', 'feat.make-sheet', SHEET);
const armed = () => island().naming('stake').by('East', 'feat.add-gear', STAKE);
const duel = () => island().by('North', 'feat.begin', DUEL);

const about = ({ table }, more = {}) => ({ contest: need(table, 'feat').contest, character: 'odysseus', ...more });
const turn = (game, more = {}) => about(game, { turn: need(game.table, 'feat').entrants[0].turn, ...more });

function yielded() {
  const game = duel();
  return game.by('East', 'feat.stop', turn(game));
}

/** Every die shows 1 here, so the blow lands. */
function atTheDoor() {
  const game = sheeted()
    .by('East', 'feat.revise-sheet', { character: 'odysseus', changes: { hitPoints: 1 } })
    .by('North', 'feat.begin', setting({ feat: 'wield' }, 'Cyclops', foe('odysseus')));
  return game.by('North', 'feat.roll', turn(game, { character: 'Cyclops', target: 'odysseus' }));
}

export const FEATS = {
  'feat.make-sheet': ['gm active', island, SHEET],
  'feat.revise-sheet': ['gm active', sheeted, { character: 'odysseus', changes: { wit: 6 } }],
  'feat.add-gear': [PLAYERS, island, STAKE],
  'feat.remove-gear': ['gm', armed, { gear: 'stake' }],
  'feat.begin': ['gm', island, DUEL],
  'feat.roll': ['active', duel, (game) => turn(game, { target: 'Cyclops' })],
  'feat.stop': ['active', duel, turn],
  'feat.guard': ['active', duel, (game) => turn(game, { knit: 2 })],
  'feat.face-death': ['active', atTheDoor, (game) => about(game, { cheats: true })],
  'feat.mark-failure': ['gm', yielded, (game) => about(game, { words: 'shamed' })],
  'feat.end': ['gm', duel, (game) => ({ contest: about(game).contest })],
};
