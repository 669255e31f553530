import { FULL_WITH_TWIST, PINNED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { awaited, movesOf } from '../src/features/turns/awaited.queries';

const said = (moves) => moves.map(({ seat, task }) => `${seat} ${task}`);
const due = (game) => said(awaited(game.table, game.presence));

test.each([
  ['a lone founder', () => inPort(1), ['North invite']],
  ['a crew that is not made', () => inPort(2), ['North make-crew', 'East make-crew']],
  ['a crew that is made', () => inPort().by('North', 'crew.fill'), ['North set-sail']],
  ['the open sea', () => atSea(), ['North make-landfall']],
  ['an empty island', () => atSea().landfall(), ['North bring-on-figure']],
  ['free play', () => ashore(), []],
  ['a declaration', () => ashore().declare(), ['East say-ready', 'North say-ready']],
  [
    'a roll with one side locked in',
    () => ashore().declare().roll(PINNED).lock('active', PINNED.active),
    ['North lock-in'],
  ],
  ['a narration that owes a twist', () => ashore().conflict(FULL_WITH_TWIST).narrate(), ['North twist']],
  ['a hold', () => ashore().conflict(PINNED).narrate(), ['East finish-hold']],
  ['a reckoning', () => ashore().reckon(), ['East pledge', 'South pledge', 'North apply-pledges']],
  [
    'a reckoning with one absent',
    () => ashore().reckon().mark('absent', 'East'),
    ['South pledge', 'North apply-pledges'],
  ],
  ['a pause', () => ashore().declare().by('South', 'safety.pause'), []],
])('%s awaits the right seats', (_, play, moves) => {
  expect(due(play())).toEqual(moves);
});

test('the GM can say ready for an absent player, but cannot lock in for them', () => {
  const game = ashore().declare().ready('North').mark('absent', 'East');
  expect(said(movesOf(game.ruleContextOf('North')))).toEqual(['East say-ready']);
  expect(movesOf(game.ruleContextOf('South'))).toEqual([]);

  game.mark('here', 'East').roll(PINNED).lock('resisting', PINNED.resisting).mark('absent', 'East');
  expect([due(game), movesOf(game.ruleContextOf('North'))]).toEqual([['East lock-in'], []]);
});
