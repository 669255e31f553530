import { type ReactNode, useSyncExternalStore } from 'react';
import css from './parts.module.css';

function subscribe(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

type Props = { width: number; height: number; className?: string; children: ReactNode };

/** Fills the window with a page of at least this size, magnified, so that the table's own pieces serve at any distance. */
export function Canvas({ width, height, className, children }: Props) {
  const across = useSyncExternalStore(subscribe, () => innerWidth);
  const down = useSyncExternalStore(subscribe, () => innerHeight);
  const scale = Math.min(across / width, down / height) || 1;
  return (
    <main
      className={`night ${css.canvas} ${className}`}
      style={{ width: across / scale, height: down / scale, transform: `scale(${scale})` }}
    >
      {children}
    </main>
  );
}
