import { all, marinersOf } from '@wine-dark-sea/rules/core';
import {
  declaration,
  epithet,
  FULL,
  FULL_WITH_MOMENTUM,
  FULL_WITH_TWIST,
  mariner,
  PINNED,
  placed,
  TIED,
} from '@wine-dark-sea/testkit/rules/samples';

import { island, PLAYERS, port, sea } from './tables';

const gathering = () => island().declare('odysseus', 'Polites');
const proposed = () => gathering().on('East', 'conflict.propose', { role: 'active', source: 'wily', dice: 1 });
const strong = () => gathering().spend('mortality', 1);
const rolled = () => strong().roll(FULL);
const held = () => strong().conflict(PINNED).narrate();
const tied = () => strong().conflict(TIED).narrate();
const noted = () => island().naming('note').by('Zenith', 'note.write', { text: 'Mine.' });
const dismissed = () => island().by('North', 'figure.dismiss', { character: 'Cyclops' });
const reckoning = () => island().reckon();
const lowered = (character) => (table, fate) =>
  table.pledge('North', character, fate, -1).pledge('East', character, fate, -1);
const doomed = (...fates) =>
  fates
    .reduce(
      (table, fate) => lowered('odysseus')(table, fate).consent('odysseus', fate, 'North', 'East', 'South'),
      island({ odysseus: { mortality: 2, wanderlust: 2 } }).reckon(),
    )
    .settle();
const wily = { conflict: 'fight', role: 'active', source: 'wily' };
const fighting = (dice) => island().attack('odysseus', 'Polites').spend('mortality', 1).conflict(dice);
const atMercy = () => fighting(PINNED).narrate();
const playing = (option) => island({ options: [option] });
const contested = (option) => playing(option).declare('odysseus', 'Polites');
const twisted = (option) => playing(option).conflict(FULL_WITH_TWIST).narrate().twist('mortality');
const epithetOf = (game, character) => game.character(character).epithets[0].id;
const oar = { character: 'odysseus', epithet: 'wily', object: 'oar' };

export const PLAY = {
  'gm.hand-on': ['gm keeper', island, { seat: 'Zenith' }],
  'gm.take': ['active resisting keeper player', () => island().mark('absent', 'North'), { from: 'North' }],
  'character.move': ['gm', island, { character: 'odysseus', seat: 'Zenith' }],
  'character.lend': ['gm resisting keeper player', () => island().mark('absent', 'East'), { from: 'East' }],
  'seat.let-in': ['keeper', () => island().askFor('Zenith'), { request: 'asker' }],
  'seat.turn-away': ['keeper player', () => island().askFor('Zenith'), { request: 'asker' }],
  'keeper.hand-on': ['keeper', island, { seat: 'Zenith' }],
  'keeper.set-link': ['keeper', island, { link: 'player', open: false }],
  'keeper.remove-seat': ['keeper', island, { seat: 'Zenith' }],
  'keeper.reissue-seat': ['keeper', island, { seat: 'Zenith', key: 'k'.repeat(22) }],

  'crew.give-epithet': [PLAYERS, port, { epithet: epithet('bold') }],
  'crew.give-motivation': [PLAYERS, port, { words: 'To see' }],
  'crew.make-mariner': [PLAYERS, port, { sheet: mariner('Ianthe') }],
  'crew.remove-mariner': [
    'gm player',
    () => port().by('Zenith', 'crew.make-mariner', { sheet: mariner('Ianthe') }),
    ({ table }) => ({ character: marinersOf(table)[0].id }),
  ],
  'crew.set-score': [PLAYERS, port, { fate: 'mortality', score: 3 }],
  'crew.set-mariners': [PLAYERS, port, { each: 2 }],
  'crew.fill': [PLAYERS, port, {}],
  'crew.set-sail': ['gm keeper', () => port().by('North', 'crew.fill'), {}],
  'voyage.set-options': ['gm keeper', sea, { options: ['sacrifice'] }],
  'voyage.set-points': ['gm keeper', island, { each: 2 }],

  'sheet.revise-epithet': ['gm', island, { character: 'odysseus', replaces: 'wily', epithet: epithet('sly') }],
  'sheet.revise-motivation': ['gm', island, { replaces: 'glory', words: 'peace' }],
  'sheet.revise-mariner': [
    'gm',
    island,
    { character: 'Polites', name: 'Polites', profession: 'cook', gender: '', life: '' },
  ],
  'sheet.revise-figure': ['gm', island, { character: 'Cyclops', name: 'Cyclops', status: 'divine' }],
  'sheet.correct-score': ['gm', island, { character: 'odysseus', fate: 'mortality', score: 3 }],
  'sheet.add-vulnerability': ['gm', island, { character: 'odysseus', words: 'lame' }],
  'sheet.mend': [
    'gm',
    () => island().naming('lame').by('North', 'sheet.add-vulnerability', { character: 'odysseus', words: 'lame' }),
    { character: 'odysseus', vulnerability: 'lame' },
  ],

  'island.landfall': ['gm', sea, { name: 'Noon', text: '' }],
  'figure.add': ['gm', island, { sheet: { name: 'Circe', status: 'divine', epithets: [] } }],
  'figure.dismiss': ['gm', island, { character: 'Cyclops' }],
  'figure.recall': ['gm', dismissed, { character: 'Cyclops' }],
  'figure.forget': ['gm', dismissed, { character: 'Cyclops' }],
  'note.write': [PLAYERS, island, { text: 'Mine.' }],
  'note.revise': ['player', noted, { note: 'note', text: 'Still mine.' }],
  'note.delete': ['player', noted, { note: 'note' }],
  'note.pass': ['player', noted, { note: 'note', seat: 'North' }],
  'story.tell': [PLAYERS, island, { text: 'Dawn.' }],

  'conflict.declare': ['active', island, declaration('odysseus', 'Cyclops')],
  'conflict.waive-momentum': [
    'active',
    () => island().conflict(FULL_WITH_MOMENTUM).narrate(),
    { character: 'odysseus' },
  ],
  'conflict.take-up': ['gm', () => gathering().declare('Antiphus', 'Cyclops', { id: 'next' }), { conflict: 'next' }],
  'conflict.amend': [
    'gm active',
    gathering,
    { conflict: 'fight', goal: 'Flee', stakes: { harm: true, detention: false } },
  ],
  'conflict.make-active': ['gm', gathering, { conflict: 'fight', character: 'Polites' }],
  'conflict.give-side': ['gm', gathering, { conflict: 'fight', role: 'active', seat: 'Zenith' }],
  'conflict.propose': [PLAYERS, gathering, { ...wily, dice: 1 }],
  'conflict.withdraw': ['gm active', proposed, wily],
  'conflict.rule': ['gm', proposed, { ...wily, allowed: false }],
  'conflict.help': ['player', gathering, { ...wily, source: 'Antiphus' }],
  'conflict.spend': ['resisting', gathering, { conflict: 'fight', fate: 'mortality', points: 1, toTheLast: false }],
  'conflict.ready': ['gm active resisting', gathering, ({ live }) => ({ conflict: 'fight', pools: live.pools })],
  'conflict.lock': ['active', rolled, ({ live }) => ({ roll: live.roll, placement: placed(FULL.active) })],
  'conflict.void': ['gm', rolled, { conflict: 'fight' }],
  'conflict.answer-void': [
    'active resisting',
    () => rolled().on('North', 'conflict.void'),
    ({ live }) => ({ roll: live.roll, agrees: true }),
  ],
  'conflict.narrate': [
    'active',
    () => strong().conflict(FULL),
    ({ live }) => ({ roll: live.roll, text: '', vulnerability: null }),
  ],
  'conflict.twist': [
    'resisting',
    () => strong().conflict(FULL_WITH_TWIST).narrate(),
    ({ live }) => ({ roll: live.roll, text: '', fate: 'mortality' }),
  ],
  'conflict.press-on': [
    'active resisting',
    () => strong().conflict(TIED),
    ({ reveal }) => ({ conflict: 'fight', roll: reveal.roll, text: '', ready: false }),
  ],
  'conflict.start-again': [
    'resisting',
    tied,
    ({ reveal }) => ({ conflict: 'fight', roll: reveal.roll, character: 'Polites', text: '' }),
  ],
  'conflict.drop': ['active', tied, { conflict: 'fight', character: 'odysseus', agrees: true }],
  'hold.finish': ['active', held, { conflict: 'fight', text: '' }],
  'hold.let-go': ['active', held, { conflict: 'fight' }],
  'hold.allow-rescue': ['gm', held, { conflict: 'fight', ally: 'Antiphus' }],

  'combat.face-death': [
    'resisting',
    () =>
      island()
        .attack('odysseus', 'Polites')
        .conflict({ ...FULL, resisting: '– – 4' }),
    { conflict: 'fight', cheats: true },
  ],
  'combat.plead': ['resisting', atMercy, { conflict: 'fight', pleads: true, text: 'Mercy.' }],
  'combat.ransom': ['active', atMercy, { conflict: 'fight', text: '' }],
  'death.reword-invocation': [
    'active',
    () => fighting(FULL).narrate(),
    ({ table }) => ({ death: all(table, 'elegy')[0].id, words: 'He rowed well.' }),
  ],

  'option.borrow-epithet': [
    'gm active resisting player',
    () => contested('borrowed-epithets').on('Zenith', 'conflict.help', { role: 'active', source: 'Antiphus' }),
    (game) => ({ ...wily, source: epithetOf(game, 'Antiphus'), dice: 1 }),
  ],
  'option.pass-blow': ['active', () => twisted('take-the-blow'), ({ debt }) => ({ debt: debt.id, mariner: 'Polites' })],
  'option.sacrifice': [
    'active',
    () => playing('sacrifice').declare('Polites', 'odysseus'),
    { conflict: 'fight', victim: { mariner: 'Antiphus', fate: 'mortality' } },
  ],
  'option.lose-mariner': [
    'active',
    () => twisted('dantes-crew'),
    ({ debt }) => ({ debt: debt.id, mariner: 'Polites', fate: 'wanderlust' }),
  ],
  'option.counter': [
    'gm resisting',
    () => contested('countering').on('East', 'conflict.propose', { ...wily, dice: 1 }),
    (game) => ({ conflict: 'fight', role: 'resisting', source: epithetOf(game, 'Polites'), against: 'wily' }),
  ],
  'option.stake-epithet': ['gm active', () => contested('epithets-at-stake'), { conflict: 'fight', epithet: 'wily' }],
  'option.rewrite-epithet': [
    'active',
    () =>
      playing('epithets-at-stake')
        .declare()
        .on('East', 'option.stake-epithet', { epithet: 'wily' })
        .conflict(FULL)
        .narrate(),
    ({ debt }) => ({ debt: debt.id, epithet: null }),
  ],
  'option.bestow': ['active', () => playing('bestowing'), oar],
  'option.pass-object': [
    'gm active',
    () => playing('bestowing').by('East', 'option.bestow', oar),
    { epithet: 'wily', to: 'Polites' },
  ],
  'option.pick-epithet': [
    'active',
    () => playing('stripping').correct('odysseus', 'mortality', 2),
    ({ debt }) => ({ debt: debt.id, epithet: 'wily' }),
  ],

  'reckoning.call': ['gm', island, ({ voyage }) => ({ island: voyage.island })],
  'reckoning.pledge': [PLAYERS, reckoning, { character: 'odysseus', fate: 'mortality', direction: 1 }],
  'reckoning.recruit': [PLAYERS, reckoning, { sheet: mariner('Ianthe') }],
  'reckoning.withdraw': [
    'player',
    () => reckoning().pledge('Zenith', 'odysseus', 'mortality', 1),
    ({ table }) => ({ pledge: all(table, 'pledge')[0].id }),
  ],
  'reckoning.consent': [
    'player',
    () => lowered('Antiphus')(reckoning(), 'mortality'),
    { seat: 'Zenith', character: 'Antiphus', fate: 'mortality', agrees: true },
  ],
  'reckoning.done': [PLAYERS, reckoning, { done: true }],
  'reckoning.settle': ['gm', reckoning, ({ reckoning }) => ({ pledges: reckoning.pledges })],
  'ending.choose': ['active', () => doomed('mortality', 'wanderlust'), { fate: 'mortality' }],
  'ending.add-epilogue': [PLAYERS, () => doomed('mortality'), { text: 'Farewell.' }],
};
