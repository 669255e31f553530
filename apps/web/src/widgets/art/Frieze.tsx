import type { Motif } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import styles from './art.module.css';

export function Frieze({ children }: { motif: Motif | null; seed: string; children?: ReactNode }) {
  return <div className={styles.frieze}>{children}</div>;
}
