import { t } from '../../platform/language';
import css from './chart.module.css';
import type { Box, Size } from './view';

/** The corner that the tools cover, at their largest. */
export function toolsBox({ width }: Size): Box {
  const breadth = 3 * 44 + 6;
  return { x: width - breadth, y: 0, width: breadth, height: 50 };
}

function Tool({ name, icon, onClick }: { name: string; icon: string; onClick(): void }) {
  return (
    <button type="button" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 18 18" width="18" height="18" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

type Props = { onZoom(factor: number): void; onHome(): void };

export function Tools({ onZoom, onHome }: Props) {
  return (
    <div className={css.tools}>
      <Tool name={t('Zoom in')} icon="M3 9h12M9 3v12" onClick={() => onZoom(1.6)} />
      <Tool name={t('Zoom out')} icon="M3 9h12" onClick={() => onZoom(1 / 1.6)} />
      <Tool
        name={t('Find the ship')}
        icon="M1 11q2 5 6 5h4q4 0 6-5M2 13h14M9 13V9M5 2h8q2 3 0 7H5q2-4 0-7"
        onClick={onHome}
      />
    </div>
  );
}
