import { tallyOf } from '@wine-dark-sea/rules/features/scores/tally.queries';
import { FATES } from '@wine-dark-sea/rules/model/records/scores';
import { marinersOf } from '@wine-dark-sea/rules/state/characters.queries';
import { waypointsOf } from '@wine-dark-sea/rules/state/scores.effects';
import { useRuleContext } from '../../session/store';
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
