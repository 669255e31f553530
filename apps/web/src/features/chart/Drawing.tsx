import { memo, useId } from 'react';
import { Ship } from '../../ui/Seascape';
import coast from './coast.json';
import { type Label, TYPE } from './labels';
import { HOME, type Isle } from './places';
import { between, clamp, HEIGHT, type Point, project, WIDTH } from './projection';
import type { Line } from './route';
import type { ShipPosition } from './ship';
import { inSight, onScreen, type View } from './view';

const NIGHT = '#170a13';
const CLAY = '#dd8148';
const GOLD = '#e8bb5f';

// Paper sets these, for a chart that takes little ink.
const GROUND = `var(--chart-ground, ${NIGHT})`;
const SEA = 'var(--chart-sea, #34122a)';
const WAVES = 'var(--chart-waves, #4d213d)';
const SHALLOWS = 'var(--chart-shallows, #4f1d39)';
const EARTH = 'var(--chart-earth, #b8622f)';
const MARK = 'var(--chart-mark, #f4e8d2)';
const SEA_NAME = 'var(--chart-sea-name, #b9909f)';

const pair = ([x, y]: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

const Ground = memo(function Ground({ k, x, y }: Pick<View, 'k' | 'x' | 'y'>) {
  const [waves, land] = [useId(), useId()];
  const sheet = { x, y, width: WIDTH * k, height: HEIGHT * k };
  return (
    <>
      <defs>
        <pattern id={waves} x={x} y={y} width="36" height="20" patternUnits="userSpaceOnUse">
          <path d="M0 10q9-7 18 0t18 0" fill="none" stroke={WAVES} />
        </pattern>
        <path id={land} d={coast} />
      </defs>
      <rect {...sheet} fill={SEA} />
      <rect {...sheet} fill={`url(#${waves})`} />
      <g transform={`translate(${x} ${y}) scale(${k})`} strokeLinejoin="round" fillRule="evenodd">
        <use href={`#${land}`} fill="none" stroke={SHALLOWS} strokeWidth={clamp(k * 22, 4, 14) / k} />
        <use href={`#${land}`} fill={EARTH} stroke={NIGHT} strokeWidth={clamp(k * 2, 0.4, 1.2) / k} />
      </g>
      <rect {...sheet} fill="none" stroke={CLAY} strokeWidth="2" />
    </>
  );
});

/** A shore of the island's own, which follows from its id and so is the same for everyone. */
function shoreOf(id: string): string {
  let seed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 7);
  const corners = Array.from({ length: 11 }, (_, index): Point => {
    seed = (seed * 75 + 74) % 65_537;
    const [angle, reach] = [(index / 11) * 2 * Math.PI, 0.55 + (seed % 100) / 150];
    return [Math.cos(angle) * reach * 12, Math.sin(angle) * reach * 9];
  });
  const halfway = (index: number) => pair(between(corners.at(index - 1) ?? [0, 0], corners[index % 11] ?? [0, 0], 0.5));
  return `M${halfway(0)}${corners.map((corner, index) => `Q${pair(corner)} ${halfway(index + 1)}`).join('')}z`;
}

function Islet({ id, at, size, latest }: { id: string; at: Point; size: number; latest: boolean }) {
  const shore = shoreOf(id);
  return (
    <g transform={`translate(${pair(at)}) scale(${size})`} strokeLinejoin="round">
      <path d={shore} fill="none" stroke={SHALLOWS} strokeWidth="8" />
      <path d={shore} fill={latest ? GOLD : CLAY} stroke={NIGHT} />
      <path d="M-5 2.500l3.500-5 2.500 3.500 1.500-2 2.500 3.500" fill="none" stroke={NIGHT} opacity=".7" />
    </g>
  );
}

const LETTERING = {
  island: { fill: MARK, stroke: GROUND, strokeWidth: 4, fontStyle: 'italic' },
  landmark: { fill: MARK, stroke: GROUND, strokeWidth: 3.5, fontStyle: 'italic' },
  sea: { fill: SEA_NAME, fontFamily: 'Marcellus, Georgia, serif' },
  land: { fill: NIGHT, fontFamily: 'Marcellus, Georgia, serif' },
};

function Name({ label: { kind, text, box, at } }: { label: Label }) {
  const { size, spacing } = TYPE[kind];
  // Anchored at the end nearest its mark, a name stays beside it however narrow the letters turn out.
  const [anchor, x] =
    box.x > at[0]
      ? (['start', box.x] as const)
      : box.x + box.width < at[0]
        ? (['end', box.x + box.width] as const)
        : (['middle', box.x + box.width / 2] as const);
  return (
    <>
      {kind === 'landmark' && <circle cx={at[0]} cy={at[1]} r="2.600" fill={MARK} stroke={GROUND} />}
      <text
        x={x}
        y={box.y + size * 0.88}
        textAnchor={anchor}
        fontSize={size}
        letterSpacing={spacing}
        {...LETTERING[kind]}
      >
        {text}
      </text>
    </>
  );
}

function Dotted({ view, line, colour }: { view: View; line: Line; colour: string }) {
  if (line.length < 2) return null;
  const path = `M${line.map((point) => pair(onScreen(view, point))).join(' ')}`;
  return (
    <path d={path} fill="none" stroke={colour} strokeWidth="2.400" strokeDasharray="1 6.500" strokeLinecap="round" />
  );
}

type Props = {
  view: View;
  islands: readonly Isle[];
  sailed: Line;
  labels: readonly Label[];
  savedSeat: ShipPosition | null;
  /** Where the GM means to put an island, and the way there. */
  proposal?: { at: Point; leg: Line } | null;
};

/** What is inside a chart's `<svg>`. It uses presentation attributes alone, so that a saved copy needs no style sheet. */
export function Drawing({ view, islands, sailed, labels, savedSeat, proposal }: Props) {
  const [homeX, homeY] = onScreen(view, project(HOME.spot));
  const size = clamp(0.6 + view.k * 1.1, 0.7, 1.25);
  return (
    <>
      <rect width={view.width} height={view.height} fill={GROUND} />
      <Ground k={view.k} x={view.x} y={view.y} />
      <Dotted view={view} line={sailed} colour={MARK} />
      {proposal && <Dotted view={view} line={proposal.leg} colour={GOLD} />}
      <circle cx={homeX} cy={homeY} r="4.500" fill={MARK} stroke={GROUND} strokeWidth="1.500" />
      {islands.map(({ id, spot }, index) => {
        const at = onScreen(view, project(spot));
        return (
          inSight(view, at, -20) && <Islet key={id} id={id} at={at} size={size} latest={index === islands.length - 1} />
        );
      })}
      {proposal && (
        <g transform={`translate(${pair(onScreen(view, proposal.at))})`} stroke={GOLD} strokeWidth="2">
          <circle r="11" fill={NIGHT} fillOpacity=".7" strokeDasharray="4.400 2.500" />
          <path d="M-4-4l8 8M4-4l-8 8" />
        </g>
      )}
      {savedSeat && (
        <g
          transform={`translate(${pair(savedSeat.at)}) scale(${savedSeat.westward ? -0.25 : 0.25} 0.25) translate(-122 -108)`}
        >
          <ellipse cx="122" cy="116" rx="116" ry="22" fill={SEA} opacity=".85" />
          <g stroke={NIGHT} strokeWidth="7" paintOrder="stroke">
            <Ship furled={false} />
          </g>
        </g>
      )}
      <g fontFamily="Alegreya, Georgia, serif" paintOrder="stroke" strokeLinejoin="round">
        {labels.map((label) => (
          <Name key={label.id} label={label} />
        ))}
      </g>
    </>
  );
}
