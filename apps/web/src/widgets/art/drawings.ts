import type { Motif } from '@wine-dark-sea/rules/core';

// Browsers refuse a data: URL in <use>, and a file is fetched only when it is shown.
const URLS = import.meta.glob<string>('./motifs/*.svg', { query: '?url&no-inline', import: 'default', eager: true });

export function drawingOf(motif: Motif): string {
  return `${URLS[`./motifs/${motif}.svg`]}#m`;
}
