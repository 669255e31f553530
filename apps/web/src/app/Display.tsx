import { languageOf } from '@wine-dark-sea/rules/core';
import { useEffect, useReducer } from 'react';
import { loadLanguage } from '../platform/language-files';
import { useTableStore } from '../session';
import '../platform/old-arrays';
import { useLayoutEffect } from 'react';
import { Overlay } from '../features/overlay/Overlay';
import { Tv } from '../features/tv/Tv';

/** The views that are only looked at: a TV, and a stream's sources. */
export default function Display({ page, table, token }: { page: string; table: string; token: string }) {
  useLayoutEffect(() => {
    // These views work in browsers that are too old for the table, and must not say otherwise on a stream.
    document.documentElement.dataset.display = '';
    return () => void delete document.documentElement.dataset.display;
  }, []);
  const language = useTableStore((state) => languageOf(state.table));
  // The view makes the connection, so it cannot wait for the table's words. It is drawn again when they come.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => void loadLanguage(language).then(redraw, reportError), [language]);
  const View = page === 'tv' ? Tv : Overlay;
  return <View key={table} table={table} secret={token} />;
}
