import { useMemo } from 'react';
import { t } from '../../platform/language';
import { closeOverlay } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { useVoyage } from '../book/story';
import { Waiting } from '../book/Waiting';
import { momentsOf } from './moments';
import { useOpening } from './opening';
import { ReplayPlayer } from './ReplayPlayer';

/** With `entry`, it opens at that moment. */
export default function Replay({ entry }: { entry?: string }) {
  const { voyage, waiting } = useVoyage();
  const story = voyage?.story;
  const moments = useMemo(() => momentsOf(story ?? []), [story]);
  const opening = useOpening(moments, entry);
  const unready = moments.length
    ? t('Finding that moment…')
    : t('Nothing has happened yet. The replay begins when the ship sails.');
  return (
    <Dialog title={t('The replay')} onClose={closeOverlay} full>
      {voyage && opening && moments.length > 0 ? (
        <ReplayPlayer {...voyage} moments={moments} opening={opening} />
      ) : (
        <Waiting>{story ? unready : waiting}</Waiting>
      )}
    </Dialog>
  );
}
