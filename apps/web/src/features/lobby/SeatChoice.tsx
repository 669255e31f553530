import { useState } from 'react';
import { t } from '../../platform/language';
import { Button } from '../../ui/Button';

type Props = { seats: readonly { id: string; name: string }[]; onSeat(seat: string): Promise<string | null> };

/** "Which of these are you?", for the seats of a saved voyage, or for a player who wants theirs back. */
export function SeatChoice({ seats, onSeat }: Props) {
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  async function choose(seat: string) {
    if (busy) return;
    setBusy(true);
    setProblem(await onSeat(seat));
    setBusy(false);
  }
  return (
    <>
      <div className="row centred">
        {seats.map(({ id, name }) => (
          <Button key={id} aria-busy={busy} onClick={() => choose(id)}>
            {t('I am {name}', { name })}
          </Button>
        ))}
      </div>
      {problem && (
        <p role="alert" className="warning">
          {problem}
        </p>
      )}
    </>
  );
}
