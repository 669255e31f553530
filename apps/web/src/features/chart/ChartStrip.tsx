import { islandOf, liveConflict, need } from '@wine-dark-sea/rules/core';
import { useEffect } from 'react';
import { lazyModule } from '../../platform/lazy-module';
import { useRuleContext, useTableStore } from '../../session';
import { Seascape } from '../../ui/Seascape';
import css from './strip.module.css';

// If it cannot be had, the picture stays and play goes on.
const chart = lazyModule(() => import('./LiveChart').then((code) => code.LiveChart));

/** Fetched once the first screen has been painted. */
function useLiveChart() {
  useEffect(() => {
    requestAnimationFrame(() => setTimeout(chart.fetch));
  }, []);
  return chart.useDelivery().code;
}

export function ChartStrip() {
  const { table } = useRuleContext();
  const watching = useTableStore((state) => state.seat === null);
  const busy = useTableStore(
    (state) =>
      state.revealAnimation !== null || state.table.contest.size > 0 || liveConflict(state.table) !== undefined,
  );
  const LiveChart = useLiveChart();
  const { ending, phase } = need(table, 'voyage');
  const ashore = phase === 'crew' || ending === 'wanderlust' ? 0 : null;
  const land = ending === 'mortality' ? null : (islandOf(table)?.order ?? ashore);
  const picture = <Seascape land={land} ship={ending === null} />;
  const painted = phase === 'crew' || ending !== null;
  return (
    <div
      className={css.frieze}
      data-room={busy || phase === 'reckoning' ? 'scant' : painted ? 'some' : watching ? 'all' : 'ample'}
      data-begun={table.reveal.size > 0}
    >
      {LiveChart ? <LiveChart picture={painted && picture} /> : picture}
    </div>
  );
}
