import { epithet, FULL_WITH_TWIST, PINNED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { awaited, movesOf } from '../src/features/turns/awaited.queries';

const said = (moves) => moves.map(({ seat, task }) => `${seat} ${task}`);
const due = (game) => said(awaited(game.table, game.presence));

test.each([
  ['a lone founder', () => inPort(1), ['North invite']],
  ['a crew that is not made', () => inPort(2), ['North make-crew', 'East make-crew']],
  ['a crew that is made', () => inPort().by('North', 'crew.fill'), ['North set-sail']],
  ['the open sea', () => atSea(), ['North make-landfall', 'East answer-question']],
  ['an empty island', () => atSea().landfall(), ['North lead']],
  ['free play', () => ashore(), ['North lead']],
  ['a declaration', () => ashore().declare(), ['East say-ready', 'North say-ready']],
  [
    'a roll with one side locked in',
    () => ashore().declare().roll(PINNED).lock('active', PINNED.active),
    ['North lock-in'],
  ],
  ['a narration that owes a twist', () => ashore().conflict(FULL_WITH_TWIST).narrate(), ['North twist']],
  ['a hold', () => ashore().conflict(PINNED).narrate(), ['East finish-hold']],
  ['a reckoning', () => ashore().reckon(), ['North pledge', 'East pledge', 'South pledge']],
  [
    'a reckoning that only the GM has yet to answer',
    () => ashore({ players: 2 }).reckon().by('East', 'reckoning.done', { done: true }),
    ['North apply-pledges'],
  ],
  [
    'an epithet that an option has made unfit',
    () =>
      inPort(2)
        .by('East', 'crew.give-epithet', { epithet: epithet('polytropos the wanderer') })
        .choose('metrical-epithets'),
    ['East mend-epithet', 'North make-crew', 'East make-crew'],
  ],
  ['a reckoning with one absent', () => ashore().reckon().mark('absent', 'East'), ['North pledge', 'South pledge']],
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
