import { signsOf } from '@wine-dark-sea/rules/features';
import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { island, PLAYERS, sea } from './tables';

const offer = ({ table }) => rolledPlan(table, () => 0);
const drafted = () => {
  const game = island();
  return game.seats.reduce((table, seat) => table.by(seat, 'oracle.keep', offer(game)), game);
};
const planned = () => {
  const game = sea();
  return game.by('North', 'oracle.accept', { ...offer(game), offstage: true });
};
const dealt = () => {
  const game = sea();
  return game.seats.reduce((table, seat) => table.by(seat, 'oracle.deal'), game);
};
const firstSign = ({ table }) => ({ source: signsOf(table, 'North')[0].source });
const authored = () => {
  const game = dealt();
  return game.by('North', 'oracle.land', firstSign(game));
};
const sworn = () => island().naming('vow').by('East', 'thread.open', { type: 'oath', words: 'To come back' });
const kept = () => sworn().by('East', 'thread.close', { thread: 'vow' });

const CUT = { block: 'muse', text: '', about: [] };

export const ORACLE = {
  'oracle.keep': [PLAYERS, island, offer],
  'oracle.discard': [PLAYERS, drafted, {}],
  'oracle.accept': ['gm', sea, offer],
  'oracle.bring-on': ['gm', planned, { inhabitant: 1 }],
  'oracle.pose': ['gm', planned, { trial: 'danger', declares: true }],
  'oracle.deal': [PLAYERS, sea, {}],
  'oracle.land': ['gm', dealt, firstSign],
  'oracle.take': ['gm', dealt, firstSign],
  'oracle.revise': ['gm', planned, offer],
  'oracle.tell': ['gm', authored, { card: 'secret' }],
  'oracle.pass-over': ['gm', authored, { card: 'danger' }],
  'oracle.ask': ['gm', island, { to: 'even', aloud: true }],
  'sheet.mark-motivation': ['gm active', island, { motivation: 'glory', standing: 'fulfilled' }],
  'oracle.draw': ['gm', island, {}],
  'thread.open': [PLAYERS, island, { type: 'debt', words: 'A ram to Hermes' }],
  'thread.reword': [PLAYERS, sworn, { thread: 'vow', type: 'curse', words: 'Never to come back' }],
  'thread.close': [PLAYERS, sworn, { thread: 'vow' }],
  'thread.reopen': [PLAYERS, kept, { thread: 'vow' }],
  'thread.remove': [PLAYERS, sworn, { thread: 'vow' }],
  'book.set-front': [PLAYERS, island, { title: 'The Long Way Round' }],
  'book.name-editor': ['keeper', island, { seat: 'East' }],
  'book.revise': ['keeper', island, CUT],
  'book.restore': ['keeper', () => island().by('West', 'book.revise', CUT), { block: 'muse' }],
};
