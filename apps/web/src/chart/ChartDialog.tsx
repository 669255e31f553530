import { Button } from '../look/Button';
import { Dialog } from '../look/Dialog';
import { closeOverlay, show } from '../table/screen';
import { islandNumber } from '../voyage/numerals';
import { Chart } from './Chart';
import css from './chart.module.css';
import { PingCrier } from './PingMarks';
import { useIslands } from './voyage';

export default function ChartDialog() {
  const islands = useIslands();
  return (
    <Dialog title="The chart" onClose={closeOverlay}>
      <div className={css.large}>
        <Chart large />
        {islands.length > 0 && (
          <ol className={css.islands} aria-label="Islands">
            {islands.map(({ id, name, order }) => (
              <li key={id}>
                <Button look="chip" onClick={() => show({ kind: 'epic', island: id })}>
                  <span className="muted">{islandNumber(order)}</span> <bdi className="epithet">{name}</bdi>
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
