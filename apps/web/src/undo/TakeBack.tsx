import { deedOf } from '@wine-dark-sea/rules/undo/deeds';
import { takeBack } from '@wine-dark-sea/rules/undo/undoing';
import { Button } from '../look/Button';
import { showToast } from '../look/Toast';
import { Act } from '../table/Act';
import { Glyph } from '../table/Glyph';
import { useTableStore } from '../table/store';

const NOTHING =
  'You have nothing to take back. An act can be taken back until someone else acts, or dice are drawn or shown.';

export function TakeBack() {
  const act = useTableStore(({ table, seat }) => (table.act.get('act')?.seat === seat ? table.act.get('act') : null));
  const face = <Glyph path="M8 4 3 9l5 5M3 9h9a5 5 0 0 1 0 10H9">Take back</Glyph>;
  if (!act) return <Button blocked={NOTHING}>{face}</Button>;
  const deed = deedOf(act.type);
  return (
    <Act
      rule={takeBack}
      args={{ act: act.act }}
      aria-label={`Take back ${deed}`}
      title={`Take back ${deed}`}
      onDone={() => showToast(`You took back ${deed}.`)}
    >
      {face}
    </Act>
  );
}
