import { isGm, type ResolvedEntry } from '@wine-dark-sea/rules/core';
import { checkRule, rollInStory, tell } from '@wine-dark-sea/rules/features';
import { Fragment, memo, useEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { pendingOf, ruleContextOf, show, useEntries, useRuleContext, useScreen, useTableStore } from '../../session';
import { Button } from '../../ui/Button';
import css from '../../widgets/story/chronicle.module.css';
import { Scroll } from '../../widgets/story/Scroll';
import { Box, utterance } from './Box';
import { EntryView } from './EntryView';
import { Mendable } from './Mendable';
import { Withdraw } from './Withdraw';

function Tools() {
  const mayRewind = useTableStore((state) => isGm(ruleContextOf(state)));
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
  const ctx = useRuleContext();
  return (
    <Box
      name="story"
      label="Add to the story"
      example="Add to the story, or /roll"
      submit="Add"
      words={(text, as) => utterance(ctx, tell, { text, as })}
      dice={(dice) => utterance(ctx, rollInStory, { dice })}
      onSent={onSent}
    />
  );
}

const Withdrawable = memo(function Withdrawable({ entry }: { entry: ResolvedEntry }) {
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
  const mayTell = useTableStore((state) => !checkRule(ruleContextOf(state), tell, { text: '' }));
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
