import { t } from '../../platform/language';
import { show, useDraft, useTableStore } from '../../session';
import { Button } from '../../ui/Button';

export function showOwnSeatLink(): void {
  const { seat, secret } = useTableStore.getState();
  if (seat) show({ kind: 'seat-link', seat, secret });
}

/** Asks a player to keep their seat link, until they answer or the first crossing is over. A chat app's own browser forgets easily. */
export function KeepSeat() {
  const early = useTableStore(({ seat, table }) => seat !== null && table.island.size === 0);
  const [asked, setAsked] = useDraft('seat-link-asked', false);
  if (!early || asked) return null;
  return (
    <div className="row small">
      <p className="muted" style={{ flex: '1 1 15em' }}>
        {t('Opened from a chat app? Only this browser knows your seat.')}
      </p>
      <Button
        look="chip"
        onClick={() => {
          setAsked(true);
          showOwnSeatLink();
        }}
      >
        {t('Keep my seat')}
      </Button>
      <Button look="quiet" onClick={() => setAsked(true)}>
        {t('Not now')}
      </Button>
    </div>
  );
}
