import { sampleIsland } from '@wine-dark-sea/testkit/rules/island';
import { inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { poolOf } from '../../src/features/conflict/sides.queries';

/** On the first of these islands, with three mariners. Odysseus's first motivation is the one that the sample's danger bears on. */
export function alone(...islands) {
  return inPort(1)
    .withIslands(...(islands.length ? islands : [sampleIsland()]))
    .by('North', 'alone.begin');
}

export const meet = (game, trial, way?, more = {}) => game.by('North', 'alone.meet', { trial, way, ...more });

/** Rolls the live conflict. The player places `own` as written, and all the Fates' dice show `theirs`, so they have no choice. */
export function roll(game, own: string, theirs: number) {
  const [mine, other] = game.live.active.seat === 'North' ? ['active', 'resisting'] : ['resisting', 'active'];
  const fates = Array(Math.min(3, poolOf(game.live[other], other)))
    .fill(theirs)
    .join(' ');
  return game
    .script({ [mine]: own, [other]: fates })
    .ready('North')
    .lock(mine, own);
}

/** And tells it, if that falls to the player. */
export function play(game, own: string, theirs: number) {
  const { owes, verdict } = roll(game, own, theirs).table.reveal.get('reveal') ?? {};
  return owes ? game.narrate('', verdict.outcome === 'partial' ? 'shaken' : null) : game;
}

export const passages = (game) => game.told('passage').map(({ text }) => text);
export const marks = (game, who = 'odysseus') => game.character(who).vulnerabilities.map(({ words }) => words);
export const mariners = ({ table }) => [...table.character.values()].filter(({ type }) => type === 'mariner');

export function restore(game) {
  for (const fate of ['mortality', 'wanderlust'])
    if (game.odysseus.scores[fate] !== 9) game.correct('odysseus', fate, 9);
}

/** Gives way in the two main trials, with scores to spare, and sails to the next island. */
export function sailPast(game) {
  restore(game);
  for (const { trial } of game.table.trials.get('trials').ahead)
    if (trial === 'danger' || trial === 'temptation') meet(game, trial, 'yield');
  return game.reckon().settle().by('North', 'alone.sail-on');
}
