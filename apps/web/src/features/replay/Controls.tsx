import { islandNumber } from '@wine-dark-sea/rules/core';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { say, t } from '../../platform/language';
import { Button } from '../../ui/Button';
import type { Moment } from './moments';
import type { Playback } from './playback';
import css from './replay.module.css';

const SPEEDS = [0.5, 1, 2, 4, 8];

export function Controls({ moments, playback }: { moments: readonly Moment[]; playback: Playback }) {
  const { at, last, lifting, playing, speed, go, forward, toggle, setSpeed } = playback;
  const landfalls = useMemo(
    () =>
      moments.flatMap(({ entry }, at) =>
        entry.kind === 'landfall' ? { at, order: entry.order, name: entry.name } : [],
      ),
    [moments],
  );

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    const ours = target instanceof Element && target.closest('dialog')?.querySelector(`.${css.controls}`);
    if (!ours || event.altKey || event.ctrlKey || event.metaKey || target instanceof HTMLSelectElement) return;
    if (key === ' ' && target instanceof HTMLButtonElement) return;
    const keys: Record<string, () => void> = {
      ' ': toggle,
      ArrowRight: forward,
      ArrowLeft: () => go(at - 1),
      PageDown: () => go(landfalls.find((landfall) => landfall.at > at)?.at ?? last),
      PageUp: () => go(landfalls.findLast((landfall) => landfall.at < at)?.at ?? 0),
      Home: () => go(0),
      End: () => go(last),
    };
    if (!keys[key]) return;
    event.preventDefault();
    keys[key]();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={css.controls}>
      <div className={css.scrubber}>
        <input
          type="range"
          aria-label={t('Moment')}
          aria-valuetext={t('{at} of {last}', { at: at + 1, last: last + 1 })}
          max={last}
          value={at}
          onChange={(event) => go(event.target.valueAsNumber)}
        />
        <span className="muted small" aria-hidden="true">
          {t('{at} of {last}', { at: at + 1, last: last + 1 })}
        </span>
      </div>
      <div className={css.steps}>
        <Button blocked={at === 0 ? t('This is the beginning.') : null} onClick={() => go(at - 1)}>
          {t('Back')}
        </Button>
        <Button look="gold" data-first onClick={toggle}>
          {playing ? t('Pause') : at === last ? t('Play again') : t('Play')}
        </Button>
        <Button blocked={at === last && !lifting ? t('The story goes no further.') : null} onClick={forward}>
          {t('Forward')}
        </Button>
      </div>
      <div className={css.choices}>
        <select
          aria-label={t('Jump to an island')}
          value={landfalls.findLast((landfall) => landfall.at <= at)?.at ?? 0}
          onChange={(event) => go(Number(event.target.value))}
        >
          {landfalls[0]?.at !== 0 && <option value={0}>{t('Ithaca')}</option>}
          {/* An island is not named until it has been reached. */}
          {landfalls.map((landfall) => (
            <option key={landfall.at} value={landfall.at}>
              {say(islandNumber(landfall.order)) + (landfall.at <= at ? ` · ${landfall.name}` : '')}
            </option>
          ))}
        </select>
        <select aria-label={t('Speed')} value={speed} onChange={(event) => setSpeed(Number(event.target.value))}>
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {t('{speed}× speed', { speed })}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
