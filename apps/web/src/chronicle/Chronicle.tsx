import { tell } from '@wine-dark-sea/rules/chronicle/telling';
import { useRef } from 'react';
import { Button } from '../look/Button';
import { readEarlier } from '../table/connection';
import { pendingOf } from '../table/pending';
import { useTableStore } from '../table/store';
import { Composer } from './Composer';
import css from './chronicle.module.css';
import { EntryView } from './EntryView';
import { useEntries } from './told';

export function Chronicle() {
  const entries = useEntries();
  const more = useTableStore((state) => state.story.more);
  const outbox = useTableStore((state) => state.outbox);
  const scroll = useRef<HTMLDivElement>(null);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
      <div ref={scroll} className={css.scroll} role="log" aria-label="The story so far" tabIndex={0}>
        <div className={css.entries}>
          {more && (
            <Button look="quiet" onClick={() => readEarlier('story')}>
              Read earlier
            </Button>
          )}
          {entries.map((entry) => (
            <EntryView key={entry.id} entry={entry} />
          ))}
          {pendingOf(outbox, tell).map(({ id, args }) => (
            <p key={id} className={`${css.passage} muted`}>
              <em>Sending:</em> <bdi>{args.text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <Composer onTold={() => scroll.current?.scrollTo(0, 0)} />
    </>
  );
}
