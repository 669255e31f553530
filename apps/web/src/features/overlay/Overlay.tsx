import { need, type Table } from '@wine-dark-sea/rules/engine/table';
import { startingScores } from '@wine-dark-sea/rules/features/crew/requirements.effects';
import { odysseusOf } from '@wine-dark-sea/rules/state/characters.queries';
import { inPort, islandOf, whereabouts } from '@wine-dark-sea/rules/state/phases.queries';
import { useEffect, useLayoutEffect } from 'react';
import { islandNumber } from '../../platform/numerals';
import { connect } from '../../session/connection';
import { useTableStore } from '../../session/store';
import { ENDINGS } from '../../text/scores';
import { NamedScores } from '../../widgets/scores/Scores';
import { useUnspoiled } from '../book/useHeldDuringReveal';
import { Contest } from './Contest';
import css from './overlay.module.css';

const KNELL_MS = 9000;

function Banner({ table, note }: { table: Table; note: string | null }) {
  const island = islandOf(table);
  const { ending } = need(table, 'voyage');
  return (
    <header className={`${css.plate} ${css.banner}`}>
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

function Knell({ hushed }: { hushed: boolean }) {
  const knell = useTableStore((state) => (state.unveiling ? undefined : state.knells[0]));
  useEffect(() => {
    if (!knell) return;
    const timer = setTimeout(() => useTableStore.setState(({ knells }) => ({ knells: knells.slice(1) })), KNELL_MS);
    return () => clearTimeout(timer);
  }, [knell]);
  if (!knell || hushed) return null;
  return (
    <figure className={`${css.plate} ${css.knell}`}>
      <figcaption className="rubric">The death of {knell.name}</figcaption>
      <blockquote dir="auto">{knell.words}</blockquote>
    </figure>
  );
}

function Overlay() {
  const table = useUnspoiled(useTableStore((state) => state.table));
  const paused = useTableStore((state) => state.table.pause.size > 0);
  const lost = useTableStore((state) => state.link === 'lost');
  return (
    <>
      {table && <Banner table={table} note={lost ? 'Reconnecting…' : paused ? 'Back shortly' : null} />}
      <Knell hushed={paused} />
      {!paused && <Contest />}
    </>
  );
}

/** A page to lay over a video. It has nothing to press, and shows only what every spectator may see. */
export default function Stream({ table, secret }: { table: string; secret: string }) {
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
        <Overlay />
      ) : (
        trouble && (
          <p role="status" className={css.plate}>
            {trouble} {link === 'shut' ? 'Copy the overlay’s link again from Invite.' : 'Trying again…'}
          </p>
        )
      )}
    </main>
  );
}
