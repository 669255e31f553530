import type { Motif } from '@wine-dark-sea/rules/core';
import styles from './art.module.css';
import { drawingOf } from './drawings';

/** Without `size`, it is as wide as `--emblem`. */
export function Emblem({ motif, size }: { motif: Motif; size?: number }) {
  return (
    <svg className={styles.emblem} style={{ width: size, height: size }} viewBox="0 0 100 100" aria-hidden="true">
      <circle className={styles.clay} cx="50" cy="50" r="50" />
      <circle className={styles.rim} cx="50" cy="50" r="46" pathLength="36" />
      <use href={drawingOf(motif)} x="8" y="8" width="84" height="84" />
    </svg>
  );
}
