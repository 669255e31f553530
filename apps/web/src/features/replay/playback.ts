import { useCallback, useEffect, useState } from 'react';
import { durationOf, type Moment } from './moments';

export type Playback = ReturnType<typeof usePlayback>;

/** Where the replay is. Only a step forward on to a reveal lifts its shields: any other way there finds them lifted. */
export function usePlayback(moments: readonly Moment[], start: number) {
  const [place, setPlace] = useState({ at: start, lifting: false });
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = moments.length - 1;
  // An undoing at the live table can shorten the story.
  const at = Math.min(place.at, last);
  const moment = moments[at];
  const lifting = place.lifting && moment?.entry.kind === 'roll' && !moment.covered;
  const covered = moment?.covered ?? false;
  const playing = wanted && (at < last || lifting);
  if (wanted && !playing) setWanted(false);

  const go = (to: number) => setPlace({ at: Math.max(0, Math.min(to, last)), lifting: false });
  const lifted = useCallback(() => setPlace(({ at }) => ({ at, lifting: false })), []);
  const advance = useCallback(
    () => setPlace({ at: at + 1, lifting: covered && !matchMedia('(prefers-reduced-motion: reduce)').matches }),
    [at, covered],
  );

  const wait = moment && playing && !lifting ? durationOf(moment) / speed : null;
  useEffect(() => {
    if (wait === null) return;
    const timer = setTimeout(advance, wait);
    return () => clearTimeout(timer);
  }, [wait, advance]);

  function forward() {
    if (lifting) lifted();
    else if (at < last) advance();
  }

  function toggle() {
    if (!playing && at === last) go(0);
    setWanted(!playing);
  }

  return { at, last, lifting, playing, speed, go, forward, toggle, lifted, setSpeed };
}
