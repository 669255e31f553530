import type { Role } from '@wine-dark-sea/rules/core';
import type { CSSProperties } from 'react';
import css from './board.module.css';

// Places on a three by three grid, read like a page. Each is drawn as the round end of a line with no length.
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]].map((places) =>
  places.map((place) => `M${17 + 15 * (place % 3)} ${15 + 15 * Math.floor(place / 3)}h.01`).join(''),
);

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
      <path d={PIPS[face - 1]} stroke={colours.pip} strokeWidth="10.800" strokeLinecap="round" />
    </svg>
  );
}

/** Eight spikes about the middle, as one path. A reveal draws six shields in a frame, so each has few elements. */
function raysOf(tip: number, foot: number, halfWidth: number): string {
  const rays = Array.from({ length: 8 }, (_, ray) => {
    const [cos, sin] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
    const point = (across: number, out: number) => [across * cos + out * sin, across * sin - out * cos];
    const corners = [point(0, tip), point(halfWidth, foot), point(-halfWidth, foot)];
    return `M${corners.flat().map((length) => length.toFixed(2))}z`;
  });
  return rays.join('');
}

const LONG_RAYS = raysOf(28, 9, 4.5);
const SHORT_RAYS = raysOf(20, 10, 2.2);

export function Shield() {
  return (
    <svg className={css.shield} viewBox="-44 -44 88 88" aria-hidden="true">
      <circle r="41" fill="#170a13" stroke="#dd8148" strokeWidth="3.500" />
      <circle r="33.500" fill="none" stroke="#dd8148" strokeWidth="3" strokeDasharray="3 3.578" />
      <path d={LONG_RAYS} fill="#dd8148" />
      <path d={SHORT_RAYS} transform="rotate(22.500)" fill="#e8bb5f" />
      <circle r="8" fill="#dd8148" stroke="#170a13" strokeWidth="1.500" />
      <circle r="3" fill="#e8bb5f" />
    </svg>
  );
}
