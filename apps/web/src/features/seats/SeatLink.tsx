import { nameOfSeat } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { isLocal } from '../../platform/saved-seats';
import { closeOverlay, useRuleContext, useTableStore } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { useLinks } from './links';
import { MoveToServer } from './MoveToServer';
import { SharedLink } from './SharedLink';

export default function SeatLink({ seat, secret }: { seat: string; secret: string }) {
  const { table, actor } = useRuleContext();
  const { linkTo } = useLinks();
  if (useTableStore(({ id }) => isLocal(id))) return <MoveToServer />;
  const name = nameOfSeat(table, seat);
  const meaning =
    seat === actor
      ? t(
          'It opens your seat on another device, or after this browser forgets it. Keep it somewhere private: whoever has it plays as you, and sees your dice.',
        )
      : t('Send it to {name} alone. It is shown only now, and their old link no longer works.', { name });
  return (
    <Dialog title={seat === actor ? t('Keep your seat') : t('The seat of {name}', { name })} onClose={closeOverlay}>
      <SharedLink label={t('Seat link')} audience={t('this seat')} url={linkTo('seat', secret)} meaning={meaning} />
    </Dialog>
  );
}
