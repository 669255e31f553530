import { onDemand } from '../../ui/onDemand';
import { NamedScores, useScoresOfOdysseus } from '../../widgets/scores/Scores';
import { Panel } from '../crew/Roster';

const Graph = onDemand('The graph', () => import('../../widgets/scores/Graph').then((code) => code.Graph));

export function FatePanel() {
  return (
    <Panel title="Fate of Odysseus">
      <NamedScores scores={useScoresOfOdysseus()} />
      <Graph />
    </Panel>
  );
}
