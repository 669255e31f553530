import { isByPost } from '@wine-dark-sea/rules/core';
import { Handset } from '../features/tv/Handset';
import { UnsentWords } from '../features/unsent/UnsentWords';
import { t } from '../platform/language';
import { usePreferences } from '../platform/preferences';
import { isLocal } from '../platform/saved-seats';
import { useDraft, useTableStore } from '../session';
import { onDemand, prefetched } from '../ui/onDemand';

const QUIETLY = { failing: () => null };
const Previously = onDemand(t('The recap'), () => import('../features/alerts/Previously'), QUIETLY);
const ByPost = onDemand(t('The pace'), () => import('../features/pace/Notices'), QUIETLY);
const KeepSubscribed = onDemand(t('The alerts'), () => import('../features/alerts/push'), QUIETLY);
const SeatRequests = onDemand(t('The question'), () => import('../features/seats/SeatRequests'), QUIETLY);
const Absences = prefetched(
  t('The absences'),
  () => import('../widgets/seats/Absences').then((code) => code.Absences),
  QUIETLY,
);

/** Whatever a player should know before the story. Most of the time there is nothing. */
export function Notices({ handset }: { handset: boolean }) {
  const [recap] = useDraft<{ until: string } | null>('recap', null);
  const served = useTableStore(({ id, seat }) => seat !== null && !isLocal(id));
  const byPost = useTableStore(({ table }) => isByPost(table));
  const asked = useTableStore(({ table }) => table.seatRequest.size > 0);
  const { notify } = usePreferences();
  return (
    <>
      {handset && <Handset />}
      {recap && <Previously until={recap.until} />}
      <UnsentWords />
      {asked && <SeatRequests />}
      {served && (byPost ? <ByPost /> : notify && <KeepSubscribed />)}
      <Absences />
    </>
  );
}
