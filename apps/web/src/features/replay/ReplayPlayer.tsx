import { snapshotAfter } from '@wine-dark-sea/rules/book';
import { allMariners, islandNumber, type Table } from '@wine-dark-sea/rules/core';
import { useEffect, useMemo, useRef } from 'react';
import { asWritten, say, t } from '../../platform/language';
import { GraphPicture } from '../../widgets/scores/GraphPicture';
import { NamedScores, ScorePair } from '../../widgets/scores/Scores';
import type { Voyage } from '../book/story';
import { StillChart } from '../chart/StillChart';
import { Avatar } from '../pictures/Avatar';
import { IslandFrieze } from '../pictures/art';
import { Controls } from './Controls';
import { MomentLink } from './MomentLink';
import type { Moment, Place } from './moments';
import type { Opening } from './opening';
import { usePlayback } from './playback';
import css from './replay.module.css';
import { StorySoFar } from './StorySoFar';

function titleOf({ at, landfall }: Place): [progress: string, name: string] {
  if (at === 'port') return [t('Before sailing'), t('Ithaca')];
  if (at === 'island' && landfall) return [say(islandNumber(landfall.order)), landfall.name];
  return [t('Towards {islandNumber}', { islandNumber: islandNumber((landfall?.order ?? 0) + 1) }), t('The open sea')];
}

function Whereabouts({ place, table }: { place: Place; table: Table }) {
  const [progress, name] = titleOf(place);
  const island = place.at === 'island' && place.landfall ? table.island.get(place.landfall.island) : null;
  return (
    <section className={css.frieze} aria-label={t('Where the ship is')}>
      <IslandFrieze island={island ?? null}>
        <div className={css.place}>
          <p>{progress}</p>
          <h3 {...asWritten()}>{name}</h3>
        </div>
      </IslandFrieze>
    </section>
  );
}

type Props = Voyage & { moments: readonly Moment[]; opening: Opening };

/** Laid out as the table is: fate on the left, the chart on the right, and the controls where the card would be. */
export function ReplayPlayer({ story, table, moments, opening }: Props) {
  const playback = usePlayback(moments, opening.at);
  const moment = moments[playback.at];
  const told = moment?.told ?? 0;
  const { islands, path, mariners } = useMemo(
    () => snapshotAfter(story.slice(0, told), allMariners(table)),
    [story, table, told],
  );
  const odysseus = path.at(-1);

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // After the dialog has opened, which gives the focus to its Close button.
    queueMicrotask(() => frame.current?.querySelector<HTMLElement>('[data-first]')?.focus());
  }, []);

  if (!moment) return null;
  return (
    <div ref={frame} className={css.replay}>
      <div className={css.centre}>
        <Whereabouts place={moment.place} table={table} />
        {opening.note && playback.at === opening.at && (
          <p role="alert" className={`warning ${css.note}`}>
            {opening.note}
          </p>
        )}
        <StorySoFar moments={moments} playback={playback} />
        <div className={css.card}>
          <Controls moments={moments} playback={playback} />
          <MomentLink entry={moment.entry.id} />
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
      <section className={css.fate} aria-label={t('Fate at this moment')} tabIndex={0}>
        <h3 className="rubric">{t('Fate of Odysseus')}</h3>
        {odysseus ? (
          <>
            <NamedScores scores={odysseus} />
            <GraphPicture odysseus={odysseus} path={path} mariners={mariners} />
          </>
        ) : (
          <p className="muted">{t('His scores are set when the ship sails.')}</p>
        )}
        {mariners.length > 0 && <h3 className="rubric">{t('The crew')}</h3>}
        {mariners.map(({ id, name, scores }) => (
          <div key={id} className={css.mariner}>
            <Avatar character={id} />
            <bdi className="epithet">{name}</bdi>
            <ScorePair scores={scores} />
          </div>
        ))}
      </section>
      <section className={css.chart} aria-label={t('Chart at this moment')}>
        <h3 className="rubric">{t('Chart')}</h3>
        <StillChart islands={islands} ship width={340} />
        <p className={`muted small ${css.keys}`}>
          {t('Space plays and pauses. The left and right arrows step. Page Up and Page Down go by island.')}
        </p>
      </section>
    </div>
  );
}
