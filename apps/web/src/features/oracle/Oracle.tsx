import { isOver } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import { closeOverlay, useIsPlayer, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import Offer from './Offer';

export default function Oracle() {
  const { table } = useRuleContext();
  const open = useIsPlayer() && !isOver(table);
  return (
    <Dialog title={t('Your next island')} onClose={closeOverlay}>
      {open ? (
        <>
          <p className="muted">{t('Only you see this. It will be waiting when you are the GM at sea.')}</p>
          <Offer />
        </>
      ) : (
        <p>{t('The oracle speaks only to players, and only while there are islands to come.')}</p>
      )}
    </Dialog>
  );
}
