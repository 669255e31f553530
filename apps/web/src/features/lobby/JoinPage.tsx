import type { Invitation } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { useEffect, useState } from 'react';
import { LANGUAGE, rich, say, t } from '../../platform/language';
import { LANGUAGES } from '../../platform/language-files';
import { fragmentFor } from '../../platform/routes';
import { savedSeats } from '../../platform/saved-seats';
import { post, takeSeat } from '../../session/api';
import { useSeatCookie } from '../../session/seat-cookie';
import { placeName } from '../../text/places';
import { buttonClass } from '../../ui/Button';
import { onDemand } from '../../ui/onDemand';
import { ErrorPage, PageFrame } from '../../ui/PageFrame';
import css from '../../ui/page.module.css';
import { NameForm } from './NameForm';
import { SeatChoice } from './SeatChoice';

const RETRY_MS = 1500;

const AskForSeat = onDemand(t('The form'), () => import('./AskForSeat'));

export function JoinPage({ table, invite }: { table: string; invite: string }) {
  useSeatCookie();
  const [invitation, setInvitation] = useState<Answer<Invitation> | null>(null);
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (invitation && (invitation.ok || !invitation.resend)) return;
    const ask = () => void post<Invitation>(`tables/${table}/invitation`, { invite }).then(setInvitation);
    if (!invitation) return ask();
    const again = setTimeout(ask, RETRY_MS);
    return () => clearTimeout(again);
  }, [table, invite, invitation]);

  const seats = invitation?.ok ? invitation.seats : null;
  const held = savedSeats().filter(
    (savedSeat) =>
      savedSeat.table === table && !savedSeat.refused && (seats?.some(({ id }) => id === savedSeat.seat) ?? true),
  );
  const vacant = seats?.filter((seat) => seat.vacant) ?? [];
  const taken = seats?.filter(({ id, vacant }) => !vacant && !held.some(({ seat }) => seat === id)) ?? [];
  const dead = invitation && !invitation.ok && !invitation.resend ? say(invitation) : null;
  if (dead && held.length === 0) return <ErrorPage reason={dead} />;

  const full = invitation?.ok && invitation.full;
  const others = held.length + vacant.length > 0;
  const ask = (route: string, who: object) =>
    takeSeat(`join:${table}`, (key) => post(`tables/${table}/${route}`, { invite, key, ...who }));
  return (
    <PageFrame>
      <p className={css.lead}>
        {t(
          'You are invited on the last voyage of Odysseus, a story that you tell together. There are no rules to read first.',
        )}
      </p>
      <p className="muted">
        {invitation?.ok
          ? t('Aboard: {seats} · {place}', {
              seats: invitation.seats.map(({ name }) => name),
              place: placeName(invitation.place),
            })
          : invitation?.resend
            ? t('{trouble} Trying again…', { trouble: t('The server cannot be reached.') })
            : '\u00a0'}
      </p>
      {held.map(({ seat, name }, index) => (
        <a key={seat} href={fragmentFor('table', table, seat)} className={buttonClass(index ? 'plain' : 'gold')}>
          {t('Return to your seat as {name}', { name })}
        </a>
      ))}
      {vacant.length > 0 && (
        <>
          <p>{t('This voyage goes on from a saved file. If you sailed in it, claim your seat.')}</p>
          <SeatChoice seats={vacant} onSeat={(seat) => ask('claims', { seat })} />
        </>
      )}
      {dead && (
        <p role="alert" className="warning">
          {dead}
        </p>
      )}
      {full && <p className="muted">{t('There is no room for a new seat. Ask for the spectator link to watch.')}</p>}
      {!dead && !full && !asking && (
        <>
          {others && <p className="muted">{t('Or take a new seat.')}</p>}
          <NameForm
            action={t('Join the voyage')}
            look={others ? 'plain' : 'gold'}
            onName={(name) => ask('seats', { name })}
          />
        </>
      )}
      {taken.length > 0 && <AskForSeat table={table} invite={invite} seats={taken} onAsking={setAsking} />}
      {/* Last, so that its coming does not move the form from under a finger. */}
      {invitation?.ok && invitation.language !== LANGUAGE && (
        <p className="muted">
          {rich('The story at this table is told in: {language}', {
            language: (
              <span lang={invitation.language}>{LANGUAGES[invitation.language]?.name ?? invitation.language}</span>
            ),
          })}
        </p>
      )}
    </PageFrame>
  );
}
