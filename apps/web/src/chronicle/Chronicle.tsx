import type { Told } from '@wine-dark-sea/rules/chronicle/reading';
import { rollInStory, tell } from '@wine-dark-sea/rules/chronicle/telling';
import { isGm } from '@wine-dark-sea/rules/seats/seats';
import { checkRule } from '@wine-dark-sea/rules/table/checking';
import { Fragment, memo, useEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Button } from '../look/Button';
import { pendingOf } from '../table/pending';
import { show, useScreen } from '../table/screen';
import { sceneOf, useScene, useTableStore } from '../table/store';
import { Box, utterance } from '../talk/Box';
import css from './chronicle.module.css';
import { EntryView } from './EntryView';
import { Mendable } from './Mendable';
import { Scroll } from './Scroll';
import { useEntries } from './told';
import { Withdraw } from './Withdraw';

function Tools() {
  const mayRewind = useTableStore((state) => isGm(sceneOf(state)));
  return (
    <div className={css.tools}>
      <Button look="quiet" onClick={() => show({ kind: 'epic', searching: true })}>
        Search
      </Button>
      <Button look="quiet" onClick={() => show({ kind: 'epic' })}>
        Epic
      </Button>
      <Button look="quiet" onClick={() => show({ kind: 'replay' })}>
        Replay
      </Button>
      {mayRewind && (
        <Button look="quiet" onClick={() => show({ kind: 'rewind' })}>
          Rewind
        </Button>
      )}
    </div>
  );
}

function Bookmark() {
  const mark = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    mark.current?.focus({ preventScroll: true });
    mark.current?.scrollIntoView({ block: 'start' });
  }, []);
  return (
    <p ref={mark} tabIndex={-1} className={`${css.bookmark} rubric`}>
      You stopped reading here
    </p>
  );
}

function Composer({ onSent }: { onSent(): void }) {
  const scene = useScene();
  return (
    <Box
      name="story"
      label="Add to the story"
      example="Add to the story, or /roll"
      submit="Add"
      words={(text, as) => utterance(scene, tell, { text, as })}
      dice={(dice) => utterance(scene, rollInStory, { dice })}
      onSent={onSent}
    />
  );
}

const Withdrawable = memo(function Withdrawable({ entry }: { entry: Told }) {
  return (
    <EntryView entry={entry}>
      <Withdraw entry={entry} />
    </EntryView>
  );
});

function Sending() {
  const outbox = useTableStore(useShallow((state) => state.outbox.filter(({ message }) => message.type === tell.type)));
  return pendingOf(outbox, tell).map(({ id, args }) => (
    <p key={id} className={`${css.passage} muted`}>
      <em>Sending:</em> <bdi>{args.text}</bdi>
    </p>
  ));
}

export function Chronicle() {
  const entries = useEntries();
  const seat = useTableStore((state) => state.seat);
  const mayTell = useTableStore((state) => !checkRule(sceneOf(state), tell, { text: '' }));
  const bookmark = useScreen((screen) => screen.bookmark);
  const scroll = useRef<HTMLDivElement>(null);
  return (
    <>
      <Tools />
      <Scroll ref={scroll} strand="story" label="The story so far">
        {entries.map((entry) => (
          <Fragment key={entry.id}>
            {entry.id === bookmark && <Bookmark />}
            {(entry.kind === 'passage' || entry.kind === 'landfall') && entry.seat === seat ? (
              <Mendable entry={entry} />
            ) : (
              <Withdrawable entry={entry} />
            )}
          </Fragment>
        ))}
        <Sending />
      </Scroll>
      {mayTell && <Composer onSent={() => scroll.current?.scrollTo(0, 0)} />}
    </>
  );
}
