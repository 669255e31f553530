import { memo, useId } from 'react';
import css from './Seascape.module.css';

const CLAY = '#dd8148';
const DARK = '#24101d';
const GOLD = '#e8bb5f';
const BONE = '#f4e8d2';
const BENCHES = [70, 88, 106, 142, 160, 178];

export function Ship({ furled }: { furled: boolean }) {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <path d="M124 8 36 84M124 8l82 76" stroke={BONE} strokeWidth=".8" opacity=".55" />
      <path d="M124 4v94" stroke={CLAY} strokeWidth="3.5" />
      {furled ? (
        <path d="M80 17q11 13 22 0q11 13 22 0q11 13 22 0q11 13 22 0z" fill={GOLD} />
      ) : (
        <>
          <path d="M82 17h84q16 28 4 57q-42-9-84 0q10-29-4-57z" fill={GOLD} />
          <path
            d="M103 17q14 27 4 54M124 17q15 27 4 52M145 17q15 27 4 54M88 35q44-3 86 0M90 54q43-5 85 0"
            fill="none"
            stroke={DARK}
            opacity=".45"
          />
        </>
      )}
      <path d="M76 16h96" stroke={CLAY} strokeWidth="3" />
      {BENCHES.map((x) => (
        <g key={x} fill={BONE}>
          <circle cx={x + 3} cy="83" r="3.6" />
          <path d={`M${x - 4} 97q1-9 7-9q4 1 3 9z`} />
        </g>
      ))}
      <path
        d="M14 58C6 70 10 92 30 106c10 7 24 10 40 10h126l38-3v-5l-22-6c-2-10 0-22 7-34c2-4-3-6-6-2c-7 10-13 22-17 30H66c-22 0-38-8-42-22c-2-8 2-16 10-18c-4-8-15-6-20 2z"
        fill={CLAY}
      />
      <path d="M36 98q12 5 30 5h122" fill="none" stroke={DARK} strokeWidth="1.4" />
      <path d="M195 106q7-6 14 0q-7 5-14 0z" fill={BONE} stroke={DARK} />
      <circle cx="202.500" cy="105.800" r="1.9" fill={DARK} />
      {BENCHES.map((x) => (
        <path key={x} d={`M${x} 104l-17 34`} stroke={BONE} strokeWidth="1.6" />
      ))}
      <path d="M48 88 20 132" stroke={BONE} strokeWidth="3" />
    </g>
  );
}

const SHORES = [
  'M0 150C30 146 44 124 70 116S104 78 134 72H216c22 4 26 26 52 34s50 36 82 44z',
  'M0 150c26-4 34-22 52-28s28-44 48-46 22 8 34-4h82c14-30 34-44 50-24s22 60 44 72 26 24 40 30z',
  'M0 150c40-2 70-12 92-26s18-46 42-52h82l14 6 6 30 26 6 12 20 76 16z',
];

function Land({ variant }: { variant: number }) {
  return (
    <g>
      <path d={SHORES[variant % SHORES.length]} fill="#b8622f" />
      <path
        d="M84 128q30-12 58-8M170 100q30 0 52 14M190 132q30-6 60 2M118 102q12-8 26-8"
        fill="none"
        stroke={DARK}
        opacity=".4"
      />
      <g fill={BONE}>
        <path d="M144 72v-4h50v4zM146 47v-4l23-10 23 10v4z" />
        {[149, 158, 167, 176, 185].map((x) => (
          <rect key={x} x={x} y="48" width="4" height="19" />
        ))}
      </g>
      <path d="M204 73c-7-10-4-24 1-38c5 14 8 28 1 38zM136 74c-5-8-3-17 1-27c4 10 6 19 1 27z" fill={CLAY} />
    </g>
  );
}

function Dolphin({ x }: { x: number }) {
  return (
    <path
      transform={`translate(${x} 118)`}
      d="M0 26l9-1c4-12 13-19 25-21l-2-7 11 6c10 1 17 7 19 14l7 6-10-2c-5-3-10-5-15-5l-6 7v-7c-10 0-19 4-25 12l-1 9-4-7z"
      fill={CLAY}
      opacity=".8"
    />
  );
}

type Props = {
  /** Which island stands ahead, or null for open water. */
  land: number | null;
  /** Without it the sun is setting, and an oar is planted on any shore. */
  ship?: boolean;
};

/** A frieze in the manner of a red-figure cup. Narrow frames show its middle. */
export const Seascape = memo(function Seascape({ land, ship = true }: Props) {
  const waves = useId();
  return (
    <svg
      className={`night ${css.seascape}`}
      viewBox="-600 -14 2000 196"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <defs>
        <pattern id={waves} y="142" width="40" height="60" patternUnits="userSpaceOnUse">
          <path d="M0 26C10 26 11 4 26 4c8 0 12 6 10 11s-8 4-9 0c-4 5 2 11 13 11v16H0z" fill="#170a13" />
          <path
            d="M0 26C10 26 11 4 26 4c8 0 12 6 10 11s-8 4-9 0c-4 5 2 11 13 11"
            fill="none"
            stroke={CLAY}
            strokeWidth="1.3"
          />
        </pattern>
      </defs>
      <g transform={ship ? 'translate(690 26)' : `translate(${land === null ? 400 : 290} 140) scale(3)`} fill={GOLD}>
        <circle r="15" />
        <circle r="22" fill="none" stroke={GOLD} strokeWidth="5" strokeDasharray="1.2 4.560" />
      </g>
      <path
        d="M70 34q7-7 13 0q6-7 13 0M108 16q5-5 10 0q5-5 10 0M556 20q5-5 10 0q5-5 10 0M900 50q7-7 13 0q6-7 13 0M-160 30q7-7 13 0q6-7 13 0"
        fill="none"
        stroke={BONE}
        strokeWidth="1.4"
        opacity=".7"
      />
      {[-260, -180, 30, ...(land === null ? [590] : []), 860, 1040].map((x) => (
        <Dolphin key={x} x={x} />
      ))}
      {land !== null && (
        <g transform="translate(400 18)">
          <Land variant={land} />
          {!ship && (
            <path d="M92 112V70M92 70c-5-8-4-22 0-30c4 8 5 22 0 30z" fill={BONE} stroke={BONE} strokeWidth="2.500" />
          )}
        </g>
      )}
      {ship && (
        <g className={css.voyager} style={{ translate: `${land === null ? 280 : 190}px 36px` }}>
          <Ship furled={land !== null} />
        </g>
      )}
      <rect x="-600" y="142" width="2000" height="42" fill={`url(#${waves})`} />
    </svg>
  );
});
