import { contestOf, type Entry, liveConflict } from '@wine-dark-sea/rules/core';
import { useState } from 'react';
import { t } from '../../platform/language';
import { useEntries, useTableStore } from '../../session';
import { EntryView } from '../chronicle/EntryView';
import { Panel } from './Panel';
import css from './parts.module.css';

/** More than ever fit. */
const RECENT = 16;

function wantsReading(entry: Entry): boolean {
  return (
    entry.kind === 'handout' || (!['notice', 'undoing'].includes(entry.kind) && 'text' in entry && entry.text !== '')
  );
}

/**
 * The end of the story. A passage stays until there has been time to read it whole, whatever follows, and the latest
 * always stays. `besideConflict` leaves out the dice that are being shown next to it.
 */
export function LatestStory({ besideConflict = false, most }: { besideConflict?: boolean; most?: number }) {
  const inContest = useTableStore(({ table }) => besideConflict && Boolean(contestOf(table)));
  const isContested = useTableStore(({ table }) => Boolean(liveConflict(table)));
  const liveRoll = useTableStore(({ table }) => besideConflict && liveConflict(table)?.roll);
  const entries = useEntries().filter((entry) =>
    entry.kind === 'roll' ? entry.roll !== liveRoll : entry.kind === 'deed' ? !inContest : entry.kind !== 'charting',
  );
  const told = entries.filter(wantsReading);
  const latest = told.at(-1)?.id;
  const [read, setRead] = useState(latest);
  const place = told.findIndex(({ id }) => id === read);
  const unread = place < 0 && read ? [] : told.slice(place + 1);
  // Once dice are out, what led to them matters more than catching up.
  const kept = unread.length && !isContested ? unread : told.slice(-1);
  if (entries.length === 0) return null;
  return (
    <Panel
      label={t('The story')}
      className={css.story}
      most={most}
      subject={kept[0]?.id}
      onRead={() => setRead(latest)}
    >
      {entries
        .filter((entry, at) => kept.includes(entry) || at >= entries.length - RECENT)
        .map((entry) => (
          <div key={entry.id} className={css.entry} data-spare={!kept.includes(entry) && entry !== entries.at(-1)}>
            <EntryView entry={entry} />
          </div>
        ))}
    </Panel>
  );
}
