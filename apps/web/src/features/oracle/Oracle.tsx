import { isOver } from '@wine-dark-sea/rules/core';
import { closeOverlay, useIsPlayer, useRuleContext } from '../../session';
import { Confirm, Dialog } from '../../ui/Dialog';
import { PlanSheet } from './PlanSheet';
import { throwAway, useDrafting } from './plan-draft';

function Preparation() {
  const drafting = useDrafting();
  if (!drafting) return null;
  return (
    <>
      <p className="muted">Only you see this. It will be waiting when you are the GM at sea.</p>
      <PlanSheet {...drafting} />
      <div className="row">
        <Confirm
          look="quiet"
          question="Discard this island?"
          warning={`${drafting.plan.name.trim() || 'It'} cannot be brought back. The oracle will offer another when you next ask.`}
          yes="Discard it"
          onConfirm={() => {
            closeOverlay();
            throwAway();
          }}
        >
          Discard this island
        </Confirm>
      </div>
    </>
  );
}

export default function Oracle() {
  const { table } = useRuleContext();
  const open = useIsPlayer() && !isOver(table);
  return (
    <Dialog title="The island oracle" onClose={closeOverlay}>
      {open ? <Preparation /> : <p>The oracle speaks only to players, and only while there are islands to come.</p>}
    </Dialog>
  );
}
