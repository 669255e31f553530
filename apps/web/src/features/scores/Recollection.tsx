import { lossOf, ODYSSEUS, ROLES } from '@wine-dark-sea/rules/core';
import { useEffect } from 'react';
import { asWritten, inQuotes, say, t, withLabel } from '../../platform/language';
import { session, useEntries } from '../../session';
import { headlineOf, victorOf } from '../../text/conflict';

const RECALLED = 3;

type Moment = { id: string; text: string; minor?: boolean };

/** The last few things that were decided on this island, with Odysseus's own before any other roll. */
export function Recollection() {
  const entries = useEntries();
  useEffect(() => void session().readBackUntil((held) => held.some(({ kind }) => kind === 'landfall')), []);
  const here = entries.slice(entries.findLastIndex(({ kind }) => kind === 'landfall') + 1);
  const moments = here.flatMap((entry, at): Moment | [] => {
    const { id } = entry;
    if (entry.kind === 'roll' && victorOf(entry)) {
      const minor = ROLES.every((role) => entry[role].character !== ODYSSEUS);
      return { id, minor, text: `${withLabel(inQuotes(entry.goal), headlineOf(entry))}.` };
    }
    if (entry.kind === 'loss')
      return { id, text: `${entry.name} ${say(lossOf(entry))}.`.replace(/^./u, (first) => first.toUpperCase()) };
    const closesContest =
      entry.kind === 'deed' &&
      here.slice(at + 1).find(({ kind }) => kind === 'deed' || kind === 'roll')?.kind !== 'deed';
    return closesContest ? { id, text: `${say(entry.title)}.` } : [];
  });
  const recalled = moments.toSorted((a, b) => Number(!a.minor) - Number(!b.minor)).slice(-RECALLED);
  return (
    <ul className="muted story small" aria-label={t('What happened here')}>
      {moments
        .filter((moment) => recalled.includes(moment))
        .map(({ id, text }) => (
          <li key={id} {...asWritten()}>
            {text}
          </li>
        ))}
      {moments.length === 0 && <li>{t('No die was cast here.')}</li>}
    </ul>
  );
}
