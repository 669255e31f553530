import { MAX_SCORE_OF_MARINER, ODYSSEUS, type Scores } from '@wine-dark-sea/rules/core';
import { initialOf } from '../../platform/initial';
import { listed, t } from '../../platform/language';
import css from './scores.module.css';

const LARGEST_RING = 5;
const [LEFT, BOTTOM, WIDTH, HEIGHT] = [36, 176, 212, 164];

/** Where a score falls along an axis, from 0 to 1. The mariners' corner keeps its room however high Odysseus starts. */
function along(score: number, top: number): number {
  const corner = Math.max(0.42, MAX_SCORE_OF_MARINER / top);
  if (score <= MAX_SCORE_OF_MARINER) return (score / MAX_SCORE_OF_MARINER) * corner;
  return corner + ((score - MAX_SCORE_OF_MARINER) / (top - MAX_SCORE_OF_MARINER)) * (1 - corner);
}

function said(name: string, { mortality, wanderlust }: Scores): string {
  return t('{name}: Mortality {mortality}, Wanderlust {wanderlust}', { name, mortality, wanderlust });
}

/** An initial, and where others share it, also the name's first letter that none of them has taken. */
export function markOf(name: string, mariners: readonly { name: string }[]): string {
  const initial = initialOf(name);
  const alike = mariners.map((other) => other.name).filter((other) => initialOf(other) === initial);
  if (alike.length < 2) return initial;
  const marks = new Map<string, string>();
  for (const [place, other] of alike.entries()) {
    const free = [...other].slice(1).find((letter) => /\p{L}/u.test(letter) && ![...marks.values()].includes(letter));
    marks.set(other, free ?? String(place + 1));
  }
  return initial + marks.get(name);
}

type Marker = { id: string; name: string; scores: Scores };

type Props = {
  odysseus: Scores;
  path: readonly Scores[];
  mariners: readonly Marker[];
  /** Where the pledges would take each character. */
  moves?: readonly { character: Marker; scores: Scores }[];
};

/** Scores as coordinates, whose two axes are the two endings. It reads no store, so it can show any moment. */
export function GraphPicture({ odysseus, path, mariners, moves = [] }: Props) {
  const points = [odysseus, ...path, ...moves.map(({ scores }) => scores)];
  const top = points.reduce((most, { mortality, wanderlust }) => Math.max(most, mortality, wanderlust), 5) + 1;
  const x = (wanderlust: number) => LEFT + WIDTH * along(wanderlust, top);
  const y = (mortality: number) => BOTTOM - HEIGHT * along(mortality, top);
  const at = (scores: Scores) => `${x(scores.wanderlust)},${y(scores.mortality)}`;
  const placed = (scores: Scores, dx = 0, dy = 0) => ({
    translate: `${x(scores.wanderlust) + dx}px ${y(scores.mortality) + dy}px`,
  });
  const lines = Array.from({ length: top }, (_, index) => index + 1);
  const ticks = lines.filter(
    (score) => top <= 11 || score <= MAX_SCORE_OF_MARINER || (score % 5 === 0 && (top < 20 || score > 5)),
  );

  const summary = [
    said(t('Odysseus'), odysseus),
    ...mariners.map(({ name, scores }) => said(name, scores)),
    ...moves.map(({ character, scores }) => said(t('After the pledges, {name}', { name: character.name }), scores)),
  ];
  return (
    <svg
      className={css.graph}
      viewBox="0 0 260 210"
      fontSize="11.5"
      textAnchor="middle"
      role="img"
      aria-label={t('The graph of fate. {summary}.', { summary: summary.join('. ') })}
    >
      <path
        d={lines.map((n) => `M${x(n)} ${BOTTOM}v${-HEIGHT}M${LEFT} ${y(n)}h${WIDTH}`).join('')}
        stroke="var(--line)"
        strokeWidth=".8"
      />
      <g fontSize="10">
        {ticks.map((score) => (
          <g key={score}>
            <text x={x(score)} y={BOTTOM + 13} fill="var(--wanderlust)">
              {score}
            </text>
            <text x={LEFT - 10} y={y(score) + 3} fill="var(--mortality)">
              {score}
            </text>
          </g>
        ))}
      </g>
      <path d={`M${LEFT} ${BOTTOM}v${-HEIGHT}`} stroke="var(--wanderlust)" strokeWidth="3" />
      <path d={`M${LEFT - 1.5} ${BOTTOM}h${WIDTH + 1.5}`} stroke="var(--mortality)" strokeWidth="3" />
      <g fill="var(--wanderlust)">
        <text x={LEFT + WIDTH / 2} y={BOTTOM + 28}>
          {t('Wanderlust')}
        </text>
        <text
          transform={`translate(${LEFT + 13} ${BOTTOM - HEIGHT + 2}) rotate(-90)`}
          textAnchor="end"
          fontStyle="italic"
        >
          {t('here he settles')}
        </text>
      </g>
      <g fill="var(--mortality)">
        <text transform={`translate(11 ${BOTTOM - HEIGHT / 2}) rotate(-90)`}>{t('Mortality')}</text>
        <text x={LEFT + WIDTH - 2} y={BOTTOM - (odysseus.mortality ? 6 : 13)} textAnchor="end" fontStyle="italic">
          {t('here he dies')}
        </text>
      </g>

      <polyline
        points={path.map(at).join(' ')}
        fill="none"
        stroke="var(--gold)"
        strokeWidth="1.6"
        strokeLinejoin="round"
      />
      <path
        d={path.map((scores) => `M${at(scores)}h0`).join('')}
        stroke="var(--gold)"
        strokeWidth="6"
        strokeLinecap="round"
      />
      {moves.map(({ character, scores }) => (
        <g
          key={character.id}
          fill="none"
          stroke={character.id === ODYSSEUS ? 'var(--gold)' : 'var(--bone)'}
          strokeDasharray="3 2.500"
        >
          <path d={`M${at(character.scores)}L${at(scores)}`} strokeWidth="1.4" />
          <circle style={placed(scores)} r={character.id === ODYSSEUS ? 9.5 : 7.5} strokeWidth="1.4" />
        </g>
      ))}
      <g className={css.marker} style={placed(odysseus)}>
        <title>{said(t('Odysseus'), odysseus)}</title>
        <circle r="8.500" fill="var(--gold)" />
        <path d="M0-6 1.500-1.500 6 0 1.500 1.500 0 6-1.500 1.500-6 0-1.500-1.500z" fill="var(--night)" />
      </g>
      {mariners.map(({ id, name, scores }) => {
        // Those who share a point stand in a ring around it, or are counted when they are too many.
        const company = mariners.filter((other) => at(other.scores) === at(scores));
        const crowd = company.length > LARGEST_RING;
        if (crowd && company[0]?.id !== id) return null;
        const ring = at(odysseus) === at(scores) ? 15 : company.length === 1 || crowd ? 0 : 3 + 2 * company.length;
        const angle = Math.PI * (1 + (2 * company.findIndex((other) => other.id === id)) / company.length);
        return (
          <g key={id} className={css.marker} style={placed(scores, ring * Math.cos(angle), ring * Math.sin(angle))}>
            <title>{said(crowd ? listed(company.map(({ name }) => name)) : name, scores)}</title>
            <circle r={crowd ? 10.5 : 6.8} fill="var(--card)" stroke="var(--bone)" />
            <text y="3.200" fontSize="9.5" fill="var(--bone)">
              {crowd ? `×${company.length}` : markOf(name, mariners)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
