import type { Reveal } from '@wine-dark-sea/rules/core';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../platform/language';
import { session, useEntries, useTableStore } from '../../session';
import { RevealedDice } from '../conflict/RevealedDice';
import { Death, useInvocation } from '../overlay/Death';
import { Panel } from '../overlay/Panel';
import { usePaused } from '../overlay/shown-table';
import css from './tv.module.css';

/** How long the dice keep the screen once their shields have lifted. */
const LINGER_MS = 6000;
const MAGNIFIED = 1.7;

/** The roll that has just been made. It is read from its entry, since the table may already have gone on, and the story knows of an escape. */
function useFreshReveal(): Reveal | null {
  const lifting = useTableStore((state) => state.revealAnimation);
  const [fresh, setFresh] = useState<string | null>(null);
  const entry = useEntries().findLast(({ id }) => id === fresh);
  useEffect(
    () =>
      session().on('news', (_, { entries }) => {
        const roll = entries.findLast(({ kind }) => kind === 'roll');
        if (roll) setFresh(roll.id);
      }),
    [],
  );
  useEffect(() => {
    if (!fresh || lifting) return;
    const timer = setTimeout(() => setFresh(null), LINGER_MS);
    return () => clearTimeout(timer);
  }, [fresh, lifting]);
  return lifting ?? (entry?.kind === 'roll' ? { ...entry, kind: 'reveal', id: 'reveal', owes: null } : null);
}

/** Gives the whole screen to a pause, a reveal or a death, and otherwise to its children. */
export function Curtain({ children }: { children: ReactNode }) {
  const paused = usePaused();
  const reveal = useFreshReveal();
  const invocation = useInvocation(paused || reveal !== null);
  const shown = paused ? (
    <Panel label={t('The pause')} className={css.pause} most={MAGNIFIED}>
      <p className="rubric">{t('Oars at rest')}</p>
      <h1>{t('Play is paused')}</h1>
      <p className="muted">{t('The players are taking a moment.')}</p>
    </Panel>
  ) : reveal ? (
    <Panel label={t('The dice')} most={MAGNIFIED}>
      <RevealedDice key={reveal.roll} reveal={reveal} />
    </Panel>
  ) : (
    invocation && <Death name={invocation.name} words={invocation.words} most={MAGNIFIED} />
  );
  return (
    <>
      {/* It stays drawn, so that the story keeps its place. */}
      <div className={css.table} data-covered={Boolean(shown)}>
        {children}
      </div>
      {shown && <div className={css.curtain}>{shown}</div>}
    </>
  );
}
