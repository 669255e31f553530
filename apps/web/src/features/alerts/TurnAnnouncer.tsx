import { liveConflict, whereabouts } from '@wine-dark-sea/rules/core';
import { useEffect } from 'react';
import { t } from '../../platform/language';
import { usePreferences } from '../../platform/preferences';
import { play } from '../../platform/sound';
import { useScreen, useTableStore } from '../../session';
import { usePrompt } from '../../widgets/stage/usePrompt';
import { notify } from './notify';

/** Says that the table waits for this player: in the tab's title, to screen readers, and in the ways that they have asked for. */
export function TurnAnnouncer() {
  const place = useTableStore((state) => whereabouts(state.table));
  const paused = useTableStore((state) => state.table.pause.size > 0);
  const announcement = useScreen((screen) => screen.announcement);
  const yourMove = usePrompt().yours;
  useEffect(() => {
    document.title = yourMove
      ? t('● Your move · {place} · The Wine Dark Sea', { place })
      : paused
        ? t('Paused · {place} · The Wine Dark Sea', { place })
        : t('{place} · The Wine Dark Sea', { place });
  }, [place, paused, yourMove]);
  useEffect(() => {
    if (!yourMove) return;
    const settings = usePreferences.getState();
    // Someone who is looking at a reveal has just heard its chord.
    if (!document.hasFocus() || !liveConflict(useTableStore.getState().table)) play('yourMove');
    if (navigator.userActivation?.hasBeenActive && settings.sound) navigator.vibrate?.(60);
    const notification =
      settings.notify && !document.hasFocus()
        ? notify(t('The table waits for you'), useScreen.getState().announcement, useTableStore.getState().id)
        : null;
    return () => notification?.close();
  }, [yourMove]);
  return (
    <p role="status" className="unseen">
      {announcement}
    </p>
  );
}
