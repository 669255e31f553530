import { show, useDraft, useTableStore } from '../../session';
import { Button } from '../../ui/Button';

export function showOwnSeatLink(): void {
  const { seat, secret } = useTableStore.getState();
  if (seat) show({ kind: 'seat-link', seat, secret });
}

/** Asks a player, once, to keep their seat link. */
export function KeepSeat() {
  const isPlayer = useTableStore((state) => state.seat !== null);
  const [asked, setAsked] = useDraft('seat-link-asked', false);
  if (!isPlayer || asked) return null;
  return (
    <div className="inset spread small">
      <p>Only this browser knows your seat. Keep a link to it, in case it forgets.</p>
      <Button
        onClick={() => {
          setAsked(true);
          showOwnSeatLink();
        }}
      >
        Keep my seat
      </Button>
    </div>
  );
}
