import type { Role } from '@wine-dark-sea/rules/core';
import type { CSSProperties } from 'react';
import css from './board.module.css';

// Places on a three by three grid, read like a page.
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const GLAZES: Record<Role, { face: string; foot: string; shine: string; pip: string }> = {
  active: { face: 'var(--bone)', foot: 'var(--die-foot)', shine: 'var(--die-shine)', pip: 'var(--card)' },
  resisting: { face: '#dd8148', foot: '#964a22', shine: '#f0a672', pip: '#24101d' },
};

/** The active side rolls bone, and the resisting side clay. */
export function Die({ face, glaze, style }: { face: number; glaze: Role; style?: CSSProperties }) {
  const colours = GLAZES[glaze];
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" style={style}>
      <rect y="4" width="64" height="60" rx="12" fill={colours.foot} />
      <rect width="64" height="60" rx="12" fill={colours.face} />
      <path d="M4 22V13q0-9 9-9h18" fill="none" stroke={colours.shine} strokeWidth="2" strokeLinecap="round" />
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          cx={17 + 15 * (place % 3)}
          cy={15 + 15 * Math.floor(place / 3)}
          r="5.400"
          fill={colours.pip}
        />
      ))}
    </svg>
  );
}

const RAYS = Array.from({ length: 8 }, (_, ray) => ray * 45);

export function Shield() {
  return (
    <svg className={css.shield} viewBox="-44 -44 88 88" aria-hidden="true">
      <circle r="41" fill="#170a13" stroke="#dd8148" strokeWidth="3.500" />
      <circle r="33.500" fill="none" stroke="#dd8148" strokeWidth="3" strokeDasharray="3 3.578" />
      {RAYS.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`} fill="#dd8148">
          <path d="M0-28 4.500-9h-9z" />
          <path d="M0-20 2.200-10h-4.400z" transform="rotate(22.500)" fill="#e8bb5f" />
        </g>
      ))}
      <circle r="8" fill="#dd8148" stroke="#170a13" strokeWidth="1.500" />
      <circle r="3" fill="#e8bb5f" />
    </svg>
  );
}
