import { type Entry, type EntryOf, phraseOf, seatsOf } from '@wine-dark-sea/rules/core';
import { rollInChat, say as sayInChat, speakersOf } from '@wine-dark-sea/rules/features';
import { memo, useRef } from 'react';
import { LOCALE, say, t } from '../../platform/language';
import { pendingOf, useDraft, useRuleContext, useTableStore, writeDraft } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, focusAtEnd, ProseField } from '../../ui/fields';
import { DrawMark } from '../../widgets/dice/Marks';
import { ThrownView } from '../../widgets/dice/Thrown';
import css from '../../widgets/story/chronicle.module.css';
import { Prose } from '../../widgets/story/Prose';
import { Scroll } from '../../widgets/story/Scroll';
import { UntilStored } from '../../widgets/story/UntilStored';
import { LineNotes } from '../chronicle/LineNotes';
import { useLine, utterance } from '../chronicle/useLine';
import { Withdraw } from '../chronicle/Withdraw';
import talk from './talk.module.css';

function whispered({ seat, whisper, thrown }: EntryOf<'remark'>, reader: string): string | null {
  if (!whisper) return null;
  if (thrown)
    return whisper.seat === reader
      ? t('(only you see this)')
      : t('(only {whisper} sees this)', { whisper: whisper.name });
  if (whisper.seat !== reader) return t('whispers to {whisper}', { whisper: whisper.name });
  return seat === reader ? t('for your eyes alone') : t('whispers to you');
}

function reply(button: HTMLElement, seat: string): void {
  writeDraft('chat-to', seat);
  focusAtEnd(button.closest('section'));
}

const Line = memo(function Line({ entry, reader }: { entry: Entry; reader: string }) {
  if (entry.kind === 'aside') return <p className={css.notice}>{say(phraseOf(entry))}</p>;
  if (entry.kind !== 'remark') return null;
  const manner = whispered(entry, reader);
  return (
    <p className={talk.remark} data-whisper={manner !== null} title={new Date(entry.at).toLocaleString(LOCALE)}>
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
        <em className="muted small"> {t('(withdrawn)')}</em>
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
            aria-label={t('Whisper back to {by}', { by: entry.by })}
            onClick={(event) => reply(event.currentTarget, entry.seat)}
          >
            {t('Whisper back')}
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
  const [voice, setVoice] = useDraft('chat-voice', '');
  const speakers = speakersOf(ctx);
  const as = speakers.find(({ id }) => id === voice)?.id ?? null;
  const line = useLine({
    name: 'chat',
    as,
    words: (text) => utterance(ctx, sayInChat, { text, as, to }),
    dice: (dice) => utterance(ctx, rollInChat, { dice, to }),
  });
  const seats = seatsOf(ctx.table).map(({ id, name }) => ({
    value: id,
    label: id === ctx.actor ? t('To yourself') : t('Whisper to {name}', { name }),
  }));
  // A whisper to someone who has left is refused. It must never turn into talk for the whole table.
  const gone = to && !ctx.table.seat.has(to) ? [{ value: to, label: t('Whisper to a former player') }] : [];
  return (
    <>
      <Scroll ref={scroll} strand="chat" label={t('The players’ chat')}>
        {entries.length === 0 && (
          <p className="muted small">
            {t(
              'Talk here stays out of the story, and spectators cannot read it. Write *italics* or **bold**, and roll with /roll 2d6+1.',
            )}
          </p>
        )}
        {entries.map((entry) => (
          <Line key={entry.id} entry={entry} reader={ctx.actor} />
        ))}
        {pendingOf(outbox, sayInChat).map(({ id, args }) => (
          <UntilStored key={id} strand="chat" text={args.text}>
            <p className={`${talk.remark} muted`}>
              <em>{t('Sending:')}</em> <bdi>{args.text}</bdi>
            </p>
          </UntilStored>
        ))}
      </Scroll>
      <form
        className={talk.box}
        data-whisper={to !== null || line.hearer !== undefined}
        onSubmit={(event) => {
          event.preventDefault();
          if (line.send()) scroll.current?.scrollTo(0, 0);
        }}
      >
        <div className={talk.voices}>
          {speakers.length > 0 && (
            <Choice
              label={t('Chat as')}
              unlabelled
              value={as ?? ''}
              options={[
                { value: '', label: t('As yourself') },
                ...speakers.map(({ id, name }) => ({ value: id, label: t('As {name}', { name }) })),
              ]}
              onChange={setVoice}
            />
          )}
          <Choice
            label={t('Who hears')}
            unlabelled
            value={chosen}
            options={[{ value: '', label: t('To all players') }, ...seats, ...gone]}
            onChange={setChosen}
          />
        </div>
        <ProseField
          label={t('Say something')}
          unlabelled
          brief
          enterSends
          example={to ? t('Whisper, or /roll d20') : t('Say something, or /roll')}
          value={line.typed}
          onChange={line.setTyped}
        />
        <Button type="submit" blocked={line.blocked}>
          {line.verb ?? (to ? t('Whisper') : t('Send'))}
        </Button>
        <LineNotes line={line} />
      </form>
    </>
  );
}
