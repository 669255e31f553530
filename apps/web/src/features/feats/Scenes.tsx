import type { Gauge } from '@wine-dark-sea/rules/core';
import {
  type Entrant,
  type Feat,
  leadOf,
  mannerOf,
  SCORE_NAMES,
  STAGES,
  shapeIdOf,
  strikes,
} from '@wine-dark-sea/rules/feats';
import type { CSSProperties } from 'react';
import { say, t } from '../../platform/language';
import { POSES, type Pose, Silhouette } from './Silhouette';
import css from './scenes.module.css';

/** A figure is `crowned` for doing what another could not. */
type Figure = { entrant: Entrant; gauge: Gauge; crowned: boolean };
type Props = { feat: Feat; figures: Figure[] };

function placed(values: Record<`--${string}`, number>): CSSProperties {
  return values;
}

function share(value: number, most: number): number {
  return Math.max(0, Math.min(1, value / most));
}

function Laurel() {
  return (
    <svg className={css.laurel} viewBox="0 0 20 16" role="img" aria-label={t('a wreath')}>
      <path d="M10 15C2 13 1 6 4 1M10 15c8-2 9-9 6-14M3 5L1 3M3 5l3-1M3 9L0 8m3 1l3-2m0 6H2m4 0l1-3M17 5l2-2m-2 2l-3-1m3 5l3-1m-3 1l-3-2m0 6h4m-4 0l-1-3" />
    </svg>
  );
}

function Caption({ entrant, gauge, crowned, number }: Figure & { number?: number }) {
  return (
    <p className={css.caption}>
      <strong>
        {number && `${number}. `}
        <bdi>{entrant.name}</bdi> {crowned && <Laurel />}
      </strong>{' '}
      <span>{say(gauge.said)}</span>
    </p>
  );
}

/** Markers on a track, a lane each. */
function Lanes({ feat, figures }: Props) {
  const { terms } = feat;
  const afloat = ['row', 'sail', 'swim'].includes(terms.feat);
  const gap = terms.feat === 'jump' ? terms.gap : 0;
  const chasing = mannerOf(terms) === 'pursuit' && feat.verdict === null;
  return (
    <>
      <ul aria-label={t('The track')}>
        {figures.map(({ entrant, gauge, crowned }) => (
          <li key={entrant.character}>
            <Caption entrant={entrant} gauge={gauge} crowned={crowned} />
            <div
              className={css.lane}
              data-afloat={afloat}
              style={placed({ '--at': share(gauge.value, gauge.most), '--gap': share(gap, gauge.most) })}
            >
              {gap > 0 && <i className={css.chasm} />}
              <span className={css.marker} data-leaps={terms.feat === 'jump' && entrant.rolls > 0}>
                <Silhouette pose={terms.feat === 'stalk' && entrant.foe ? 'walker' : POSES[terms.feat]} />
              </span>
            </div>
          </li>
        ))}
      </ul>
      {chasing && (
        <p className={css.note}>
          {t('The lead is {lead}. Caught at 0, and away at {escape}.', { lead: leadOf(feat), escape: terms.escape })}
        </p>
      )}
    </>
  );
}

/** A cliff with a ledge for each stage, or the same going down under water. */
function Ledges({ feat: { terms }, figures }: Props) {
  const { difficulty } = terms;
  const downward = terms.feat === 'dive' || terms.feat === 'swim';
  const height = (stage: number) => (downward ? 1 - stage / difficulty : stage / difficulty);
  function spotOf({ falling, progress, rolls }: Entrant) {
    if (terms.feat === 'fall') return falling && rolls > 0 ? { stage: 0, up: 0 } : { stage: difficulty, up: 1 };
    return falling ? { stage: downward ? progress : 0, up: 0 } : { stage: progress, up: height(progress) };
  }
  return (
    <>
      <div className={css.cliff} data-downward={downward} style={placed({ '--ledges': difficulty + 1 })}>
        <ol aria-label={t('The stages')}>
          {['start' as const, ...STAGES.slice(0, difficulty)].map((stage, place) => (
            <li
              key={stage}
              style={placed({ '--up': height(place) })}
              data-reached={figures.some(({ entrant }) => entrant.progress >= place)}
            >
              {terms.feat === 'fall' ? place : stage === 'start' ? t('start') : say(SCORE_NAMES[stage])}
            </li>
          ))}
        </ol>
        {figures.map(({ entrant }, place) => {
          const { stage, up } = spotOf(entrant);
          const across = stage + (place + 1) / (figures.length + 1);
          return (
            <span
              key={entrant.character}
              className={css.climber}
              data-falling={entrant.falling && !entrant.result}
              style={placed({ '--across': across, '--up': up })}
              aria-hidden="true"
            >
              {figures.length > 1 && <b>{place + 1}</b>}
              <Silhouette pose={entrant.falling && entrant.result ? 'fallen' : POSES[terms.feat]} />
            </span>
          );
        })}
      </div>
      {figures.map((figure, place) => (
        <Caption key={figure.entrant.character} {...figure} number={figures.length > 1 ? place + 1 : undefined} />
      ))}
    </>
  );
}

/** Two sides, face to face, each over their hit points. */
function Field({ feat, figures }: Props) {
  function poseOf(entrant: Entrant): Pose {
    if (feat.terms.feat === 'wield' && feat.terms.mounted) return 'rider';
    return strikes(feat, entrant) ? POSES[feat.terms.feat] : 'walker';
  }
  const side = (foe: boolean) => figures.filter(({ entrant }) => entrant.foe === foe);
  return (
    <div className={css.field}>
      {[false, true].map((foe) => (
        <div key={String(foe)} className={css.side} data-foe={foe}>
          {side(foe).length === 0 && <Silhouette pose="mark" />}
          {side(foe).map(({ entrant, gauge, crowned }) => (
            <div key={entrant.character}>
              <div className={css.facing}>
                {/* A new turn makes a new element, which is what plays the lunge again. */}
                <span
                  key={entrant.turn}
                  className={css.fighter}
                  data-lunges={feat.latest.by === entrant.character && entrant.rolls > 0}
                >
                  <Silhouette pose={gauge.value === 0 ? 'fallen' : poseOf(entrant)} />
                </span>
              </div>
              <div className={css.health} style={placed({ '--at': share(gauge.value, gauge.most) })} />
              <Caption entrant={entrant} gauge={gauge} crowned={crowned} />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The feat as a band of painted pottery. There is a gauge for each entrant, in their order. */
export function FeatPicture({ feat, gauges }: { feat: Feat; gauges: readonly Gauge[] }) {
  const figures = feat.entrants.flatMap((entrant, place) => {
    const gauge = gauges[place];
    const crowned = entrant.result?.won === true && feat.entrants.some(({ result }) => result?.won === false);
    return gauge ? [{ entrant, gauge, crowned }] : [];
  });
  const shape = shapeIdOf(feat.terms);
  const Picture = shape === 'stages' ? Ledges : shape === 'blows' ? Field : Lanes;
  return (
    <section className={`night ${css.vase}`} aria-label={t('How it stands')}>
      <Picture feat={feat} figures={figures} />
    </section>
  );
}
