import type { Stance } from '@wine-dark-sea/rules/war-of-words';
import { t } from '../../platform/language';
import css from './words.module.css';

// The alchemists' triangles.
const SIGNS: Record<Stance, string> = {
  fire: 'M10 2 18 17H2z',
  water: 'M10 18 18 3H2z',
  air: 'M10 2 18 17H2zM2 10h16',
  earth: 'M10 18 18 3H2zM2 10h16',
};

export const STANCE_NAMES: Record<Stance, string> = {
  fire: t('Fire'),
  water: t('Water'),
  air: t('Air'),
  earth: t('Earth'),
};

/** A stance's name, with its sign. */
export function Sign({ stance }: { stance: Stance }) {
  return (
    <span className={css.sign} data-stance={stance}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={SIGNS[stance]} />
      </svg>
      {STANCE_NAMES[stance]}
    </span>
  );
}
