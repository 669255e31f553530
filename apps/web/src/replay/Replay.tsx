import { useMemo } from 'react';
import { useVoyage } from '../epic/story';
import { Waiting } from '../epic/Waiting';
import { Dialog } from '../look/Dialog';
import { closeOverlay } from '../table/screen';
import { momentsOf } from './moments';
import { Screening } from './Screening';

export default function Replay() {
  const { voyage, waiting } = useVoyage();
  const story = voyage?.story;
  const moments = useMemo(() => momentsOf(story ?? []), [story]);
  return (
    <Dialog title="The replay" onClose={closeOverlay} full>
      {voyage && moments.length > 0 ? (
        <Screening {...voyage} moments={moments} />
      ) : (
        <Waiting>{story ? 'Nothing has happened yet. The replay begins when the ship sails.' : waiting}</Waiting>
      )}
    </Dialog>
  );
}
