import { useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useScreen } from '../../session';
import { showToast } from '../../ui/Toast';
import { Chart } from './Chart';
import { useSize } from './camera';
import css from './chart.module.css';
import { PingCrier, PingNotice } from './PingMarks';
import { listenForPings } from './pings';

/** The chart beside the story. Even where there is no room for it, it hears pings. */
export default function LiveChart() {
  const frame = useRef<HTMLDivElement>(null);
  const hidden = useSize(frame) === null;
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
      {!hidden && <Chart />}
      {createPortal(
        <>
          <PingCrier />
          {hidden && <PingNotice />}
        </>,
        document.body,
      )}
    </div>
  );
}
