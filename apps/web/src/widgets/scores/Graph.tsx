import { FATES, marinersOf, waypointsOf } from '@wine-dark-sea/rules/core';
import { tallyOf } from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { GraphPicture } from './GraphPicture';
import { useScoresOfOdysseus } from './Scores';

/** The graph as the table stands. In a reckoning it shows where the pledges lead. */
export function Graph() {
  const { table } = useRuleContext();
  const odysseus = useScoresOfOdysseus();
  const moves = (table.reckoning.size ? tallyOf(table) : []).filter(({ character, scores }) =>
    FATES.some((fate) => scores[fate] !== character.scores[fate]),
  );
  return <GraphPicture odysseus={odysseus} path={waypointsOf(table)} mariners={marinersOf(table)} moves={moves} />;
}
