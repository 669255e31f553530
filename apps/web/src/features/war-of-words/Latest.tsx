import type { ResolvedEntry } from '@wine-dark-sea/rules/core';
import { OPENING } from '@wine-dark-sea/rules/war-of-words';
import Deed from '../../widgets/dice/Deed';
import { EntryView } from '../chronicle/EntryView';
import css from './words.module.css';

const MOST_SHOWN = 4;

/** The last sentence that was rolled since the war began, and what has come of it. */
export function latestOf(entries: readonly ResolvedEntry[]): ResolvedEntry[] {
  const told = entries.filter(({ kind }) => kind === 'deed' || kind === 'passage' || kind === 'notice');
  const begun = told.findLastIndex((entry) => entry.kind === 'deed' && entry.title.startsWith(OPENING));
  const rolled = told.findLastIndex((entry) => entry.kind === 'deed' && entry.workings.some(({ dice }) => dice.length));
  const from = rolled > begun ? rolled - Number(told[rolled - 1]?.kind === 'passage') : begun + 1;
  return told.slice(from).slice(-MOST_SHOWN);
}

/** The same for a screen reader: every die, and what it came to. */
export function saidAloud(latest: readonly ResolvedEntry[]): string {
  const last = latest.at(-1);
  if (last?.kind !== 'deed') return last && 'text' in last ? last.text : '';
  const faces = last.workings.flatMap(({ dice }) => dice.map(({ sides, face }) => `${face} on a d${sides}.`));
  const lines = last.workings.flatMap(({ dice, text }) => (dice.length ? [] : text));
  return [`${last.title}.`, ...faces, ...lines].join(' ');
}

export function Latest({ latest }: { latest: readonly ResolvedEntry[] }) {
  if (latest.length === 0) return null;
  return (
    <section className={css.latest} aria-label="Just now">
      {latest.map((entry) => (
        <div key={entry.id}>
          {entry.kind === 'deed' ? <Deed title={entry.title} workings={entry.workings} /> : <EntryView entry={entry} />}
        </div>
      ))}
    </section>
  );
}
