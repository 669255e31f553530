import { t } from '../../platform/language';
import { onDemand } from '../../ui/onDemand';
import { useIslands } from '../chart/islands';
import css from './parts.module.css';

const StillChart = onDemand(t('The chart'), () => import('../chart/StillChart').then((code) => code.StillChart), {
  failing: () => null,
});

/** The chart, with nothing to press. `width` is about how wide it is drawn. */
export function Route({ width }: { width: number }) {
  return (
    <div className={css.route}>
      <StillChart islands={useIslands()} width={width} />
    </div>
  );
}
