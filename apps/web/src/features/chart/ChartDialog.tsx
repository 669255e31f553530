import { islandNumber } from '@wine-dark-sea/rules/core';
import { say, t } from '../../platform/language';
import { closeOverlay, show } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Chart } from './Chart';
import css from './chart.module.css';
import { useIslands } from './islands';
import { PingCrier } from './PingMarks';

export default function ChartDialog() {
  const islands = useIslands();
  return (
    <Dialog title={t('The chart')} onClose={closeOverlay}>
      <div className={css.large}>
        <Chart large />
        {islands.length > 0 && (
          <ol className={css.islands} aria-label={t('Islands')}>
            {islands.map(({ id, name, order }) => (
              <li key={id}>
                <Button look="chip" onClick={() => show({ kind: 'epic', island: id })}>
                  <span className="muted">{say(islandNumber(order))}</span> <bdi className="epithet">{name}</bdi>
                </Button>
              </li>
            ))}
          </ol>
        )}
        <PingCrier />
      </div>
    </Dialog>
  );
}
