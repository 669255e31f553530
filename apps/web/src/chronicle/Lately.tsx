import { OnPhones } from '../table/Step';
import css from './chronicle.module.css';
import { EntryView } from './EntryView';
import { useEntries } from './told';

const SHOWN = 3;

/** A phone keeps the chronicle behind a tab, so the stage shows what has been told since the last roll or landfall. */
export function Lately() {
  const entries = useEntries();
  const since = entries.findLastIndex(({ kind }) => kind === 'roll' || kind === 'landfall');
  const latest = entries.slice(since + 1).slice(-SHOWN);
  if (latest.length === 0) return null;
  return (
    <OnPhones>
      <section className={css.entries} aria-label="Lately">
        {latest.map((entry) => (
          <EntryView key={entry.id} entry={entry} />
        ))}
      </section>
    </OnPhones>
  );
}
