import { useEntries } from '../../session';
import { Boundary } from '../../ui/Boundary';
import { OnPhones } from '../../widgets/stage/Step';
import css from '../../widgets/story/chronicle.module.css';
import { EntryView } from './EntryView';

const SHOWN = 2;

/** A phone keeps the chronicle behind a tab, so the stage shows what has been told since the last roll or landfall. */
export function RecentEntries() {
  const entries = useEntries();
  const since = entries.findLastIndex(({ kind }) => kind === 'roll' || kind === 'landfall');
  const latest = entries
    .slice(since + 1)
    .filter(({ kind }) => kind !== 'charting' && kind !== 'handout')
    .slice(-SHOWN);
  if (latest.length === 0) return null;
  return (
    <OnPhones>
      <section className={`${css.entries} ${css.brief}`} aria-label="Lately">
        <Boundary what="The latest passage">
          {latest.map((entry) => (
            <EntryView key={entry.id} entry={entry} />
          ))}
        </Boundary>{' '}
      </section>
    </OnPhones>
  );
}
