import { island, PLAYERS } from './tables';

const told = () => island().by('Zenith', 'story.tell', { text: 'Mine.' });
const paused = () => island().by('East', 'safety.pause');
const bounded = () => island().naming('spiders').by('East', 'safety.add', { type: 'line', words: 'Spiders' });

export const EVENING = {
  'talk.say': [PLAYERS, island, { text: 'Tea?', as: null, to: 'East' }],
  'talk.roll': [PLAYERS, island, { dice: 'd20', to: null }],
  'story.roll': [PLAYERS, island, { dice: 'd20' }],
  'story.mend': ['player', told, ({ entries }) => ({ entry: entries.at(-1).id, text: 'Ours.' })],
  'story.react': [PLAYERS, told, ({ entries }) => ({ entry: entries.at(-1).id, reaction: 'laugh' })],
  'spotlight.pass': ['gm active resisting keeper', island, { seat: 'Zenith', text: 'And you?' }],
  'spotlight.yield': ['player', () => island().by('East', 'spotlight.pass', { seat: 'Zenith', text: 'And you?' }), {}],
  'reckoning.remember': [PLAYERS, () => island().reckon(), { text: 'The bees.' }],
  'emblem.choose': ['gm resisting', island, { subject: 'Polites', motif: 'owl' }],
  'voyage.set-name': ['gm keeper', island, { name: 'The Long Way Round' }],
  'voyage.set-length': ['gm keeper', island, { length: 'evening' }],
  'voyage.set-crowd': ['gm keeper', island, { on: true }],
  'voyage.set-pace': ['gm keeper', island, { seconds: 86_400 }],
  'seat.set-away': [PLAYERS, () => island().byPost(), { until: null }],
  'seat.rename': [PLAYERS, island, { name: 'Nobody' }],
  'seat.leave': [PLAYERS, island, {}],
  'keeper.withdraw-words': ['keeper', told, { words: 'Mine' }],
  'chart.place': ['gm', island, ({ voyage }) => ({ island: voyage.island, spot: { lon: 1, lat: 38 } })],
  'conflict.suggest-twist': [
    'gm keeper player',
    () => island().declare('odysseus', 'Polites'),
    ({ live }) => ({ conflict: live.id, words: 'The rope parts' }),
  ],
  'undo.take-back': ['player', told, ({ table }) => ({ act: table.act.get('act').act })],
  'undo.rewind': ['gm', told, { before: null }],
  'safety.pause': [PLAYERS, island, {}],
  'safety.lift': [PLAYERS, paused, ({ table }) => ({ pause: table.pause.get('pause').pause })],
  'safety.add': [PLAYERS, island, { type: 'veil', words: 'Drowning' }],
  'safety.remove': [PLAYERS, bounded, { boundary: 'spiders' }],
};
