import type { Seated, Waiting } from '@wine-dark-sea/protocol/http';
import { useEffect, useState } from 'react';
import { say, t } from '../../platform/language';
import { newSecret } from '../../platform/secrets';
import { localStore } from '../../platform/storage';
import { enterSeat, post } from '../../session/api';
import { Button } from '../../ui/Button';
import { SeatChoice } from './SeatChoice';

const ASK_EVERY_MS = 1500;

type Request = { seat: string; key: string; number?: number };
type Props = {
  table: string;
  invite: string;
  seats: readonly { id: string; name: string }[];
  onAsking(asking: boolean): void;
};

/** For a player on a new device. The request is in lasting storage, since by post its answer may take days. */
export default function AskForSeat({ table, invite, seats, onAsking }: Props) {
  const name = `seat-request:${table}`;
  const [request, setRequest] = useState(() => localStore.read<Request>(name));
  const [choosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    if (!request) return localStore.remove(name);
    localStore.write(name, request);
    const { seat, key, number } = request;
    let wanted = true;
    async function ask() {
      const answer = await post<Seated | Waiting>(`tables/${table}/seat-requests`, { invite, seat, key });
      if (!wanted) return;
      setProblem(answer.ok ? null : say(answer));
      if (!answer.ok) setRequest(answer.resend ? { seat, key, number: number ?? 0 } : null);
      else if ('number' in answer) setRequest({ seat, key, number: answer.number });
      else {
        enterSeat(answer, key);
        localStore.remove(name);
      }
    }
    const timer = setTimeout(ask, number === undefined ? 0 : ASK_EVERY_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [table, invite, name, request]);

  const asking = choosing || request !== null;
  useEffect(() => {
    onAsking(asking);
    return () => onAsking(false);
  }, [asking, onAsking]);

  async function choose(seat: string) {
    setRequest({ seat, key: newSecret() });
    return null;
  }

  const asked = seats.find(({ id }) => id === request?.seat);
  return (
    <>
      {request ? (
        <div className="card stack" role="status">
          <p>{t('You have asked for {name}’s seat. The table must let you in.', { name: asked?.name })}</p>
          {Boolean(request.number) && (
            <strong style={{ fontSize: '1.3rem' }}>
              {t('Tell them your number: {number}', { number: request.number })}
            </strong>
          )}
          <p className="muted small">{t('You can close this page, and come back by the same link.')}</p>
          <Button look="quiet" onClick={() => setRequest(null)}>
            {t('Never mind')}
          </Button>
        </div>
      ) : choosing ? (
        <>
          <p className="muted small">
            {t(
              'The table must let you in, and the seat’s private notes and whispers are erased. If you have your seat link, open that instead, and they are kept.',
            )}
          </p>
          <SeatChoice seats={seats} onSeat={choose} />
          <Button look="quiet" onClick={() => setChoosing(false)}>
            {t('Never mind')}
          </Button>
        </>
      ) : (
        <Button look="quiet" onClick={() => setChoosing(true)}>
          {t('I already have a seat')}
        </Button>
      )}
      {problem && (
        <p role="alert" className="warning">
          {problem}
        </p>
      )}
    </>
  );
}
