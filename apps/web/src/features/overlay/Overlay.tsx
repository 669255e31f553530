import {
  ENDINGS,
  inPort,
  islandNumber,
  islandOf,
  need,
  odysseusOf,
  type Table,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import { startingScores } from '@wine-dark-sea/rules/features';
import { useEffect, useLayoutEffect } from 'react';
import { connect, useTableStore } from '../../session';
import { NamedScores } from '../../widgets/scores/Scores';
import { useHeldDuringReveal } from '../book/useHeldDuringReveal';
import { Contest } from './Contest';
import css from './overlay.module.css';

const KNELL_MS = 9000;

function Banner({ table, note }: { table: Table; note: string | null }) {
  const island = islandOf(table);
  const { ending } = need(table, 'voyage');
  return (
    <header className={`${css.panel} ${css.banner}`}>
      <p className="rubric">{island ? islandNumber(island.order) : 'The Wine Dark Sea'}</p>
      <h1 dir="auto">{whereabouts(table)}</h1>
      <div className="meander" />
      <p className="muted small">{ending ? ENDINGS[ending].title : 'The fate of Odysseus'}</p>
      <NamedScores scores={inPort(table) ? startingScores(table) : odysseusOf(table).scores} />
      <p role="status" className="muted small">
        {note}
      </p>
    </header>
  );
}

function Invocation({ hushed }: { hushed: boolean }) {
  const invocation = useTableStore((state) => (state.revealAnimation ? undefined : state.pendingInvocations[0]));
  useEffect(() => {
    if (!invocation) return;
    const timer = setTimeout(
      () => useTableStore.setState(({ pendingInvocations }) => ({ pendingInvocations: pendingInvocations.slice(1) })),
      KNELL_MS,
    );
    return () => clearTimeout(timer);
  }, [invocation]);
  if (!invocation || hushed) return null;
  return (
    <figure className={`${css.panel} ${css.invocation}`}>
      <figcaption className="rubric">The death of {invocation.name}</figcaption>
      <blockquote dir="auto">{invocation.words}</blockquote>
    </figure>
  );
}

function Panels() {
  const table = useHeldDuringReveal(useTableStore((state) => state.table));
  const paused = useTableStore((state) => state.table.pause.size > 0);
  const lost = useTableStore((state) => state.link === 'lost');
  return (
    <>
      {table && <Banner table={table} note={lost ? 'Reconnecting…' : paused ? 'Back shortly' : null} />}
      <Invocation hushed={paused} />
      {!paused && <Contest />}
    </>
  );
}

/** A page to lay over a video. It has nothing to press, and shows only what every spectator may see. */
export default function Overlay({ table, secret }: { table: string; secret: string }) {
  useEffect(() => connect({ table, key: secret, overlay: true }), [table, secret]);
  useLayoutEffect(() => {
    document.documentElement.dataset.overlay = '';
    // A page whose colour scheme differs from its host's is given a solid backdrop.
    const scheme = document.querySelector('meta[name="color-scheme"]');
    scheme?.remove();
    return () => {
      delete document.documentElement.dataset.overlay;
      if (scheme) document.head.append(scheme);
    };
  }, []);
  // Until the effect has run, the store may still hold the table that was open before.
  const link = useTableStore((state) => (state.secret === secret ? state.link : 'joining'));
  const trouble = useTableStore((state) => state.trouble);
  return (
    <main className={css.stream}>
      {link === 'live' || link === 'lost' ? (
        <Panels />
      ) : (
        trouble && (
          <p role="status" className={css.panel}>
            {trouble} {link === 'shut' ? 'Copy the overlay’s link again from Invite.' : 'Trying again…'}
          </p>
        )
      )}
    </main>
  );
}
