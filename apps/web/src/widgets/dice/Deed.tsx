import type { Gauge, ShownDie, Working } from '@wine-dark-sea/rules/core';
import { phraseOf } from '@wine-dark-sea/rules/core';
import type { CSSProperties } from 'react';
import { asWritten, say, t } from '../../platform/language';
import css from './contest.module.css';

// Outlines on a square of 40, by the number of sides.
const OUTLINES: Record<number, string> = {
  4: 'M20 2 39 37H1z',
  6: 'M4 4h32v32H4z',
  8: 'M20 1 39 20 20 39 1 20z',
  10: 'M20 1 38 24 20 39 2 24z',
  12: 'M20 1 39 15 32 38H8L1 15z',
  20: 'M20 1 37 10v20L20 39 3 30V10z',
};

const FATES = { good: t('a success'), bad: t('a failure'), plain: '', spare: t('not counted') };

/** A die of any size. Without a face it shows its size, as one that is still to be rolled. */
export function Polyhedron({ sides, face, fate = 'plain' }: Pick<ShownDie, 'sides'> & Partial<ShownDie>) {
  const label =
    face === undefined
      ? `d${sides}`
      : [t('{face} on a d{sides}', { face, sides }), FATES[fate]].filter(Boolean).join(', ');
  return (
    <svg
      className={css.die}
      data-fate={fate}
      data-rolled={face !== undefined}
      viewBox="-1 -1 42 42"
      role="img"
      aria-label={label}
    >
      <path d={OUTLINES[sides] ?? OUTLINES[20]} />
      <text x="20" y={sides === 4 ? 27 : 21}>
        {face ?? label}
      </text>
    </svg>
  );
}

/** More than this many are drawn as a bar. */
const MOST_BOXES = 24;

function Picture({ look, value, most }: Gauge) {
  if ((look === 'boxes' || look === 'stages') && most <= MOST_BOXES) {
    const places = Array.from({ length: most }, (_, place) => place);
    return (
      <div className={css[look]}>
        {places.map((place) => (
          <i
            key={place}
            data-marked={place < value}
            style={look === 'stages' ? { height: `${(100 * (place + 1)) / most}%` } : undefined}
          />
        ))}
      </div>
    );
  }
  const style: CSSProperties & { '--at': string } = { '--at': `${100 * Math.max(0, Math.min(1, value / most))}%` };
  return (
    <div className={look === 'track' ? css.track : css.bar} style={style}>
      <i />
    </div>
  );
}

export function Gauges({ gauges }: { gauges: readonly Gauge[] }) {
  if (gauges.length === 0) return null;
  return (
    <ul className={css.gauges} aria-label={t('How it stands')}>
      {gauges.map((gauge, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two characters may share a name, and a marker glides only if its row stays
        <li key={place}>
          <p className="spread">
            <bdi>{say(gauge.label)}</bdi> <span className="muted small">{say(gauge.said)}</span>
          </p>
          <Picture {...gauge} />
        </li>
      ))}
    </ul>
  );
}

export function Workings({ workings }: { workings: readonly Working[] }) {
  // biome-ignore-start lint/suspicious/noArrayIndexKey: a deed never changes
  return workings.map(({ dice, ...said }, line) => (
    <p key={line} className={css.working}>
      {dice.map((die, place) => (
        <Polyhedron key={place} {...die} />
      ))}{' '}
      {say(phraseOf(said))}
    </p>
  ));
  // biome-ignore-end lint/suspicious/noArrayIndexKey: as above
}

/** One step of a contest, as the chronicle, the replay and the overlay show it. */
export default function Deed({
  title,
  workings,
  gauges = [],
}: {
  title: string;
  workings: readonly Working[];
  gauges?: readonly Gauge[];
}) {
  return (
    <>
      <p>
        <strong {...asWritten()}>{title}</strong>
      </p>
      <Workings workings={workings} />
      <Gauges gauges={gauges} />
    </>
  );
}
