import { isOver } from '@wine-dark-sea/rules/core';
import { closeOverlay, useIsPlayer, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import Offer from './Offer';

export default function Oracle() {
  const { table } = useRuleContext();
  const open = useIsPlayer() && !isOver(table);
  return (
    <Dialog title="Your next island" onClose={closeOverlay}>
      {open ? (
        <>
          <p className="muted">Only you see this. It will be waiting when you are the GM at sea.</p>
          <Offer />
        </>
      ) : (
        <p>The oracle speaks only to players, and only while there are islands to come.</p>
      )}
    </Dialog>
  );
}
