import type { Motif } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import styles from './art.module.css';
import { drawingOf } from './drawings';
import { islandScene, OPEN_SEA } from './scene';
import columnUrl from './scenery/column.svg?no-inline';
import galleyUrl from './scenery/galley.svg?no-inline';

/** The band at the head of the story, as high as `--frieze`. With no motif, it shows the open sea. */
export function Frieze({
  motifs: [motif, ...others],
  seed,
  children,
}: {
  motifs: readonly Motif[];
  seed: string;
  children?: ReactNode;
}) {
  const { figures, land, strata, column } = motif ? islandScene([motif, ...others], seed) : OPEN_SEA;
  return (
    <div className={styles.frieze}>
      {children && <div className={styles.heading}>{children}</div>}
      <svg className={styles.ship} viewBox="0 0 160 86" preserveAspectRatio="xMaxYMax" aria-hidden="true">
        <use href={`${galleyUrl}#m`} width="160" height="100" />
      </svg>
      <svg className={styles.scene} viewBox="0 0 250 100" preserveAspectRatio="xMinYMax slice" aria-hidden="true">
        {column && <use href={`${columnUrl}#m`} x="40" y="56" width="40" height="40" />}
        {figures.map(([figure, x, y, size]) => (
          <use
            key={`${x} ${y}`}
            href={drawingOf(figure)}
            width={size}
            height={size}
            // The drawings face right, so those on an island are turned to meet the ship.
            transform={land ? `matrix(-1 0 0 1 ${x + size} ${y})` : `translate(${x} ${y})`}
          />
        ))}
        <path d={land} fill="currentColor" />
        <path d={strata} className={styles.strata} />
      </svg>
    </div>
  );
}
