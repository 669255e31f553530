import { type Entry, type EntryOf, seatsOf } from '@wine-dark-sea/rules/core';
import { rollInChat, say } from '@wine-dark-sea/rules/features';
import { memo, useRef } from 'react';
import { pendingOf, useDraft, useRuleContext, useTableStore, writeDraft } from '../../session';
import { Choice, focusAtEnd } from '../../ui/fields';
import { DrawMark } from '../../widgets/dice/Marks';
import { ThrownView } from '../../widgets/dice/Thrown';
import css from '../../widgets/story/chronicle.module.css';
import { Prose } from '../../widgets/story/Prose';
import { Scroll } from '../../widgets/story/Scroll';
import { Box, utterance } from '../chronicle/Box';
import talk from '../chronicle/talk.module.css';
import { Withdraw } from '../chronicle/Withdraw';

function whispered({ seat, whisper }: EntryOf<'remark'>, reader: string): string | null {
  if (!whisper) return null;
  if (whisper.seat !== reader) return `whispers to ${whisper.name}`;
  return seat === reader ? 'for your eyes alone' : 'whispers to you';
}

function reply(button: HTMLElement, seat: string): void {
  writeDraft('chat-to', seat);
  focusAtEnd(button.closest('aside'));
}

const Line = memo(function Line({ entry, reader }: { entry: Entry; reader: string }) {
  if (entry.kind === 'aside') return <p className={css.notice}>{entry.text}</p>;
  if (entry.kind !== 'remark') return null;
  const manner = whispered(entry, reader);
  return (
    <p className={talk.remark} data-whisper={manner !== null} title={new Date(entry.at).toLocaleString()}>
      <strong style={{ color: entry.as ? 'var(--gold)' : 'var(--clay)' }}>
        <bdi>{entry.as ?? entry.by}</bdi>
      </strong>
      {entry.as && (
        <span className="muted small">
          {' '}
          (<bdi>{entry.by}</bdi>)
        </span>
      )}
      {manner && <em className="wanderlust small"> {manner}</em>}
      {entry.thrown ? (
        <>
          {' '}
          <ThrownView thrown={entry.thrown} />
          <DrawMark entry={entry.id} />
        </>
      ) : entry.erased ? (
        <em className="muted small"> (withdrawn)</em>
      ) : (
        <>
          : <Prose text={entry.text} />
        </>
      )}
      <Withdraw entry={entry} />
      {entry.whisper && entry.seat !== reader && (
        <>
          {' '}
          <button
            type="button"
            className={css.aside}
            aria-label={`Whisper back to ${entry.by}`}
            onClick={(event) => reply(event.currentTarget, entry.seat)}
          >
            Whisper back
          </button>
        </>
      )}
    </p>
  );
});

export default function Chat() {
  const ctx = useRuleContext();
  const entries = useTableStore((state) => state.chat.entries);
  const outbox = useTableStore((state) => state.outbox);
  const scroll = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useDraft('chat-to', '');
  const to = chosen || null;
  const seats = seatsOf(ctx.table).map(({ id, name }) => ({
    value: id,
    label: id === ctx.actor ? 'To yourself' : `Whisper to ${name}`,
  }));
  // A whisper to someone who has left is refused. It must never turn into talk for the whole table.
  const gone = to && !ctx.table.seat.has(to) ? [{ value: to, label: 'Whisper to a former player' }] : [];
  return (
    <>
      <Scroll ref={scroll} strand="chat" label="The players’ chat">
        {entries.length === 0 && (
          <p className="muted small">
            Talk here stays out of the story, and spectators cannot read it. Write *italics* or **bold**, and roll with
            /roll 2d6+1.
          </p>
        )}
        {entries.map((entry) => (
          <Line key={entry.id} entry={entry} reader={ctx.actor} />
        ))}
        {pendingOf(outbox, say).map(({ id, args }) => (
          <p key={id} className={`${talk.remark} muted`}>
            <em>Sending:</em> <bdi>{args.text}</bdi>
          </p>
        ))}
      </Scroll>
      <Box
        name="chat"
        label="Say something"
        example={to ? 'Whisper, or /roll d20' : 'Say something, or /roll 2d6'}
        submit={to ? 'Whisper' : 'Send'}
        whispering={to !== null}
        words={(text, as) => utterance(ctx, say, { text, as, to })}
        dice={(dice) => utterance(ctx, rollInChat, { dice, to })}
        onSent={() => scroll.current?.scrollTo(0, 0)}
      >
        <Choice
          label="Who hears"
          unlabelled
          value={chosen}
          options={[{ value: '', label: 'To all players' }, ...seats, ...gone]}
          onChange={setChosen}
        />
      </Box>
    </>
  );
}
