import { Panel } from '../crew/Roster';
import { Graph } from './Graph';
import { NamedScores, useScoresOfOdysseus } from './Scores';

export function FatePanel() {
  return (
    <Panel title="Fate of Odysseus">
      <NamedScores scores={useScoresOfOdysseus()} />
      <Graph />
    </Panel>
  );
}
