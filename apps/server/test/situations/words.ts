import { need } from '@wine-dark-sea/rules/core';
import { PLAIN, SHEET } from '@wine-dark-sea/testkit/rules/war-of-words';
import { island, PLAYERS } from './tables';

const contest = ({ table }) => ({ contest: need(table, 'contest').contest });
const step =
  (args = {}) =>
  (game) => ({ ...contest(game), step: need(game.table, 'war').step, ...args });
const terms =
  (args = {}) =>
  (game) => ({ ...contest(game), terms: need(game.table, 'war').terms, ...args });
const then = (situation, seat, type, args) => () => {
  const game = situation();
  return game.by(seat, type, args(game));
};
/** Puts the war in a state that only particular dice would reach. */
const having = (situation, change) => () => {
  const game = situation();
  const war = need(game.table, 'war');
  game.table = { ...game.table, war: new Map([['war', { ...war, ...change(war) }]]) };
  return game;
};

const SIDES = ['odysseus', 'Polites'].map((character) => ({ characters: [character], aim: '', boxes: 8 }));
const BEGIN = { goal: 'Who steers', sides: SIDES, weighed: false };
const ROW = { part: 'verb', word: 'row', stance: 'water', forms: [] };
const HURT = { character: 'odysseus', injury: { words: 'hoarse', hinders: 'fire' } };
const STEP = { character: 'odysseus', use: 'step', reason: '' };
const pick = (character, stance) => step({ picks: [{ character, stance }] });
const say = (fields = {}) => step({ ...PLAIN, character: 'odysseus', text: 'I angrily strike Polites', ...fields });

const picking = () =>
  ['odysseus', 'Polites']
    .reduce((game, character) => game.by('North', 'words.write-sheet', { character, sheet: SHEET }), island())
    .by('North', 'words.begin', BEGIN);
const acting = then(
  then(picking, 'South', 'words.stance', pick('Polites', 'air')),
  'East',
  'words.stance',
  pick('odysseus', 'fire'),
);
const declared = then(acting, 'East', 'words.declare', say());
const answering = then(declared, 'East', 'words.roll', terms());
const barred = then(declared, 'North', 'words.bar', terms({ obstacle: 'the mast' }));
const weighed = then(declared, 'North', 'words.weigh', (game) => ({ ...contest(game), weighed: true }));
const flush = having(acting, ({ fighters }) => ({
  fighters: fighters.map((one) => ({ ...one, advantages: 1, disadvantages: 1 })),
}));
const sparing = having(answering, ({ phase: { attempt } }) => ({
  phase: { at: 'surplus', attempt, left: 1, boxed: false },
}));
const choosing = having(answering, ({ phase: { attempt } }) => {
  const verb = { sides: 8, faces: [2, 8], why: '' };
  return {
    phase: {
      at: 'choice',
      attempt,
      cast: { character: 'odysseus', name: 'strike', verb, equipment: null, automatic: [] },
    },
  };
});

export const WORDS = {
  'words.begin': ['gm', island, BEGIN],
  'words.stance': ['active', picking, pick('odysseus', 'air')],
  'words.end': ['gm', picking, (game) => ({ ...contest(game), winner: null })],
  'words.declare': ['active', acting, say()],
  'words.pass': ['active', acting, step()],
  'words.roll': ['active', declared, terms()],
  'words.keep': ['active', choosing, step({ die: 1 })],
  'words.let-stand': ['resisting', answering, step()],
  'words.buy': ['active', sparing, step({ buys: { type: 'box' } })],
  'words.set-difficulty': ['gm', acting, step({ difficulty: 2 })],
  'words.strike': ['gm', declared, terms({ part: 'adverb', struck: true })],
  'words.bar': ['gm', declared, terms({ obstacle: 'the mast' })],
  'words.drop-task': ['gm', barred, (game) => ({ ...contest(game), task: need(game.table, 'war').tasks[0].id })],
  'words.weigh': ['gm', acting, (game) => ({ ...contest(game), weighed: true })],
  'words.allow': ['gm', weighed, terms()],
  'words.spend': ['active', flush, terms(STEP)],
  'words.hinder': ['gm', flush, terms(STEP)],
  'words.injure': ['gm', island, HURT],
  'words.close-injury': [
    'gm',
    () => island().naming('hoarse').by('North', 'words.injure', HURT),
    { character: 'odysseus', injury: 'hoarse', lasting: true },
  ],
  'words.write-sheet': ['gm active', island, { character: 'odysseus', sheet: SHEET }],
  'words.add-word': [PLAYERS, island, ROW],
  'words.remove-word': ['gm', () => island().naming('row').by('East', 'words.add-word', ROW), { word: 'row' }],
};
