import { Graph } from '../../widgets/scores/Graph';
import { NamedScores, useScoresOfOdysseus } from '../../widgets/scores/Scores';
import { Panel } from '../crew/Roster';

export function FatePanel() {
  return (
    <Panel title="Fate of Odysseus">
      <NamedScores scores={useScoresOfOdysseus()} />
      <Graph />
    </Panel>
  );
}
