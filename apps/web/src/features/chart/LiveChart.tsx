import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { narrow, useScreen } from '../../session';
import { showToast } from '../../ui/Toast';
import { Chart } from './Chart';
import { useSize } from './camera';
import css from './chart.module.css';
import { PingCrier, PingNotice } from './PingMarks';
import { listenForPings } from './pings';
import { Opener, Strip } from './Strip';

function onNarrowing(listener: () => void): () => void {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

/** The chart above the stage, or a picture that opens it. Either way it hears pings. */
export function LiveChart({ picture }: { picture: ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  const hidden = useSize(frame) === null;
  const phone = useSyncExternalStore(onNarrowing, () => narrow.matches);
  useEffect(
    () =>
      listenForPings(({ words, own }) => {
        // Only a toast shows above a dialog.
        if (!own && document.querySelector('dialog[open]') && useScreen.getState().overlay?.kind !== 'chart')
          showToast(words);
      }),
    [],
  );
  return (
    <div ref={frame} className={css.frame}>
      {picture || (phone ? <Strip /> : <Chart />)}
      {picture && <Opener />}
      {createPortal(
        <>
          <PingCrier />
          {(hidden || phone || picture) && <PingNotice />}
        </>,
        document.body,
      )}
    </div>
  );
}
