import { useMemo } from 'react';
import { closeOverlay } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { useVoyage } from '../book/story';
import { Waiting } from '../book/Waiting';
import { momentsOf } from './moments';
import { ReplayPlayer } from './ReplayPlayer';

export default function Replay() {
  const { voyage, waiting } = useVoyage();
  const story = voyage?.story;
  const moments = useMemo(() => momentsOf(story ?? []), [story]);
  return (
    <Dialog title="The replay" onClose={closeOverlay} full>
      {voyage && moments.length > 0 ? (
        <ReplayPlayer {...voyage} moments={moments} />
      ) : (
        <Waiting>{story ? 'Nothing has happened yet. The replay begins when the ship sails.' : waiting}</Waiting>
      )}
    </Dialog>
  );
}
