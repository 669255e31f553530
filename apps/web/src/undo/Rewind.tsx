import type { Entry } from '@wine-dark-sea/rules/chronicle/entries';
import { asItStands, canBeStruck } from '@wine-dark-sea/rules/chronicle/reading';
import { handOnGm } from '@wine-dark-sea/rules/seats/handover';
import { nameOfSeat } from '@wine-dark-sea/rules/seats/seats';
import { checkRule } from '@wine-dark-sea/rules/table/checking';
import { need } from '@wine-dark-sea/rules/table/table';
import { counted } from '@wine-dark-sea/rules/table/wording';
import { rewind } from '@wine-dark-sea/rules/undo/undoing';
import { useEffect, useState } from 'react';
import { EntryView } from '../chronicle/EntryView';
import { useEntries } from '../chronicle/told';
import { Dialog } from '../look/Dialog';
import { Tick } from '../look/fields';
import { Act } from '../table/Act';
import { readBackUntil, send } from '../table/connection';
import { closeOverlay } from '../table/screen';
import { useScene } from '../table/store';

function isStart(entry: Entry): boolean {
  return entry.kind === 'landfall' || (entry.kind === 'scores' && entry.cause === 'start');
}

const KEPT =
  'Scores, sheets and conflicts go back to how they stood. The seats, the chat and the pictures stay as they are.';

export default function Rewind() {
  const scene = useScene();
  const entries = useEntries();
  useEffect(() => void readBackUntil((held) => asItStands(held).some(isStart)), []);
  const since = entries
    .slice(entries.findLastIndex(isStart) + 1)
    .filter((entry) => canBeStruck(entry) && entry.kind !== 'charting')
    .reverse();
  // A rewind never moves the GM's role, so after a reckoning that is a second command.
  const { island, phase } = need(scene.table, 'voyage');
  const host = island && phase === 'sea' ? need(scene.table, 'island', island).gm : scene.actor;
  const [handsBack, setHandsBack] = useState(true);
  const owed = host !== scene.actor && scene.table.seat.has(host);
  function done(): void {
    if (owed && handsBack) void send(handOnGm.type, { seat: host });
    closeOverlay();
  }
  const refusal = checkRule(scene, rewind, { before: null });
  const confirm = (question: string, count: number) => ({
    question,
    warning: `This erases ${count ? `at least ${counted(count, 'entry', 'entries')}` : 'all that has happened since'}, whoever wrote them, and cannot itself be undone. ${KEPT}`,
    yes: 'Rewind the story',
  });
  return (
    <Dialog title="Rewind" onClose={closeOverlay}>
      <p className={refusal ? 'warning' : 'muted'}>
        {refusal?.reason ??
          `Go back to just before any of these. A roll is undone whole, and its dice are gathered again. ${KEPT}`}
      </p>
      {!refusal && (
        <>
          {owed && (
            <Tick checked={handsBack} onChange={setHandsBack}>
              Then make {nameOfSeat(scene.table, host)} the GM again, whose island it was
            </Tick>
          )}
          <ol className="stack" aria-label="Newest first">
            {since.map((entry, index) => (
              <li key={entry.id} className="inset spread">
                <div>
                  <EntryView entry={entry} />
                </div>
                <Act
                  rule={rewind}
                  args={{ before: entry.id }}
                  confirm={confirm('Rewind to before this?', index + 1)}
                  onDone={done}
                >
                  Before this
                </Act>
              </li>
            ))}
          </ol>
          <div className="row">
            <Act
              rule={rewind}
              args={{ before: null }}
              look="danger"
              confirm={confirm('Rewind to the start?', since.length)}
              onDone={done}
            >
              To the start of the {scene.table.island.size ? 'island' : 'voyage'}
            </Act>
          </div>
        </>
      )}
    </Dialog>
  );
}
