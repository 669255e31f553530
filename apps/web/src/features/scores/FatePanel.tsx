import { t } from '../../platform/language';
import { onDemand } from '../../ui/onDemand';
import { NamedScores, useScoresOfOdysseus } from '../../widgets/scores/Scores';
import { Panel } from '../crew/Roster';

const Graph = onDemand(t('The graph'), () => import('../../widgets/scores/Graph').then((code) => code.Graph));

export function FatePanel() {
  return (
    <Panel title={t('Fate of Odysseus')}>
      <NamedScores scores={useScoresOfOdysseus()} />
      <Graph />
    </Panel>
  );
}
