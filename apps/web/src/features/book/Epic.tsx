import { useMemo } from 'react';
import { closeOverlay } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { bookOf } from './book';
import { Reader } from './Reader';
import { useVoyage } from './story';
import { Waiting } from './Waiting';

export default function Epic({ island, searching }: { island?: string; searching?: boolean }) {
  const { voyage, waiting } = useVoyage();
  const book = useMemo(() => voyage && bookOf(voyage.table, voyage.story), [voyage]);
  return (
    <Dialog title="The epic" onClose={closeOverlay} full>
      {book ? <Reader book={book} island={island} searching={searching} /> : <Waiting>{waiting}</Waiting>}
    </Dialog>
  );
}
