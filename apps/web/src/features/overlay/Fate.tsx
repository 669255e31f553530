import { ENDINGS, inPort, marinersOf, need, odysseusOf, waypointsOf, whereabouts } from '@wine-dark-sea/rules/core';
import { startingScores } from '@wine-dark-sea/rules/features';
import { asWritten, say, t } from '../../platform/language';
import { useTableStore } from '../../session';
import { progressOf } from '../../text/scores';
import { GraphPicture } from '../../widgets/scores/GraphPicture';
import { NamedScores } from '../../widgets/scores/Scores';
import css from './parts.module.css';
import { usePaused, useShownTable } from './shown-table';

/** The scores of Odysseus. `place` heads them with where he is, and says why nothing is happening. */
export function Fate({ place = false, graph = false }: { place?: boolean; graph?: boolean }) {
  const table = useShownTable();
  const paused = usePaused();
  const lost = useTableStore((state) => state.link === 'lost');
  const { ending } = need(table, 'voyage');
  const scores = inPort(table) ? startingScores(table) : odysseusOf(table).scores;
  return (
    <section className={`${css.panel} ${css.fate}`} aria-label={t('Fate of Odysseus')}>
      {place && (
        <header>
          <p className="rubric">{progressOf(table)}</p>
          <h1 {...asWritten()}>{say(whereabouts(table))}</h1>
          <div className="meander" />
        </header>
      )}
      <p className="rubric">{say(ending ? ENDINGS[ending].title : t('The fate of Odysseus'))}</p>
      <NamedScores scores={scores} />
      {graph && <GraphPicture odysseus={scores} path={waypointsOf(table)} mariners={marinersOf(table)} moves={[]} />}
      {place && (
        <p role="status" className="muted">
          {lost ? t('Reconnecting…') : paused && t('Back shortly')}
        </p>
      )}
    </section>
  );
}
