import type { Awaited } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { NEEDS } from '@wine-dark-sea/rules/features';
import { useEffect, useReducer, useState } from 'react';
import { asWritten, say, t } from '../../platform/language';
import { fragmentFor } from '../../platform/routes';
import { isLocal, type SavedSeat, savedSeats } from '../../platform/saved-seats';
import { answerTo, giveUpSeat, request, useSeatCookie } from '../../session';
import { placeName } from '../../text/places';
import { timeOf } from '../../text/times';
import { Confirm } from '../../ui/Dialog';
import css from '../../ui/page.module.css';
import { showToast } from '../../ui/Toast';
import { stopPush } from '../alerts/push';

const REFRESH_MS = 15_000;

const RESTING = { paused: t('Paused.'), asleep: t('Asleep. Any move wakes it.'), ended: t('The story is told.') };

/** What each seat's table waits for, by the seat's key. It is asked again for as long as the page is in view. */
function useAwaited(seats: readonly SavedSeat[]): Record<string, Answer<Awaited> | undefined> {
  const [answers, setAnswers] = useState<Record<string, Answer<Awaited>>>({});
  const keys = seats.map(({ key }) => key).join();
  useEffect(() => {
    const watching = new AbortController();
    function refresh(): void {
      if (document.hidden) return;
      for (const { table, key } of savedSeats().filter(({ key }) => keys.includes(key)))
        void answerTo<Awaited>(request('GET', `tables/${table}/awaited`, key)).then((answer) =>
          setAnswers((known) => ({ ...known, [key]: answer })),
        );
    }
    const timer = setInterval(refresh, REFRESH_MS);
    for (const event of ['visibilitychange', 'online']) addEventListener(event, refresh, watching);
    refresh();
    return () => {
      clearInterval(timer);
      watching.abort();
    };
  }, [keys]);
  return answers;
}

/** A lone voyage waits only for its player, and so is never pressing. `rank` puts the nearest deadlines first. */
function standingOf(savedSeat: SavedSeat, answer?: Answer<Awaited>): { yours?: true; text: string; rank: number } {
  const idle = (text: string) => ({ text, rank: Number.MAX_VALUE });
  if (!answer) return idle(savedSeat.refused ? t('This seat no longer opens.') : '…');
  if (!answer.ok) return idle(answer.resend ? t('The server cannot be reached.') : t('This seat no longer opens.'));
  const { awaited, voyage } = answer;
  if (voyage.state !== 'playing') return idle(RESTING[voyage.state]);
  if (isLocal(savedSeat.table)) return idle(t('Works with no signal.'));

  const own = awaited.find(({ seat }) => seat === savedSeat.seat);
  const move = own ?? awaited[0];
  if (!move) return idle('');
  const until = move.due === null ? '' : ` ${t('Until {time}.', { time: timeOf(move.due) })}`;
  if (own) return { yours: true, text: `${say(NEEDS[own.need])}.${until}`, rank: own.due ?? Number.MAX_SAFE_INTEGER };
  const names = voyage.seats.flatMap(({ id, name }) =>
    awaited.some(({ seat, need }) => seat === id && need === move.need) ? name : [],
  );
  return idle(t('Waiting for {names} to {needs}.{until}', { names, needs: NEEDS[move.need], until }));
}

async function forget(savedSeat: SavedSeat): Promise<void> {
  await (isLocal(savedSeat.table)
    ? request('DELETE', `tables/${savedSeat.table}`, savedSeat.key)
    : stopPush(savedSeat));
  const answer = await giveUpSeat(savedSeat);
  if (!answer.ok && answer.resend) showToast(say(answer));
}

type Props = { savedSeat: SavedSeat; answer?: Answer<Awaited>; onForgotten(): void };

function Voyage({ savedSeat, answer, onForgotten }: Props) {
  const { table, seat, name, crew } = savedSeat;
  const voyage = answer?.ok ? answer.voyage : null;
  const [title, place] = [voyage?.name ?? savedSeat.voyage, placeName(voyage?.place ?? savedSeat.place)];
  const pace = isLocal(table) ? t('on this device') : voyage && (voyage.byPost ? t('by post') : t('live'));
  const others = voyage?.seats.flatMap((other) => (other.id === seat ? [] : other.name)) ?? crew;
  const { yours, text } = standingOf(savedSeat, answer);
  const warning = isLocal(table)
    ? t(
        'The voyage at {place} is only on this device, so it goes for good. Save it to a file first if you may want it.',
        { place },
      )
    : t(
        'The voyage at {place} goes on, but this browser will no longer hold your seat as {name}, nor any words that you have not sent. Only your seat link could bring you back.',
        { place, name },
      );

  return (
    <li className={`card ${css.voyage}`} data-yours={yours}>
      <a href={fragmentFor('table', table, seat)}>
        <h3 {...asWritten()}>{title || place}</h3>
        <p className="muted small">
          {[
            title && place,
            pace,
            others.length ? t('as {name}, with {others}', { name, others }) : t('as {name}', { name }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <p>
          {yours && <strong>{t('Your move:')} </strong>}
          {text}
        </p>
      </a>
      <Confirm
        look="quiet"
        question={t('Forget this voyage?')}
        warning={warning}
        yes={t('Forget it')}
        onConfirm={() => void forget(savedSeat).then(onForgotten)}
      >
        {t('Forget')}
      </Confirm>
    </li>
  );
}

/** This browser's seats, with those that wait for it first. */
export function Voyages() {
  useSeatCookie();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const seats = savedSeats();
  const answers = useAwaited(seats);
  const rankOf = (savedSeat: SavedSeat) => standingOf(savedSeat, answers[savedSeat.key]).rank;
  if (seats.length === 0) return null;

  return (
    <section className={`${css.narrow} stack`} aria-labelledby="voyages">
      <h2 id="voyages" className="rubric">
        {t('Your voyages')}
      </h2>
      <ul className="stack">
        {seats
          .toSorted((a, b) => rankOf(a) - rankOf(b))
          .map((savedSeat) => (
            <Voyage key={savedSeat.key} savedSeat={savedSeat} answer={answers[savedSeat.key]} onForgotten={redraw} />
          ))}
      </ul>
    </section>
  );
}
