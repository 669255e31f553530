import type { Island } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import css from './chart.module.css';
import type { Label } from './labels';
import { project } from './projection';
import { around, type Box, inSight, onScreen, overlap, type View } from './view';

const TARGET = 44;

type IslandsProps = {
  view: View;
  islands: readonly Island[];
  labels: readonly Label[];
  /** Where the controls lie over the chart. */
  covered: Box;
  /** The island that the GM is moving, if any. */
  moving: string | undefined;
  onPick(id: string): void;
};

/** A button over each island and its name. Where islands crowd, the newest has the button until the view is closer. */
export function IslandButtons({ view, islands, labels, covered, moving, onPick }: IslandsProps) {
  const shown: { island: Island; box: Box }[] = [];
  for (const island of islands.toReversed()) {
    const at = onScreen(view, project(island.spot));
    const box = around(at, TARGET);
    const crowded = overlap(box, covered) || shown.some((other) => overlap(around(at, 12), other.box));
    if (inSight(view, at, 6) && !crowded) shown.unshift({ island, box });
  }
  return shown.map(({ island: { id, name }, box }) => {
    const label = labels.find((label) => label.id === id)?.box;
    const deed = moving ? t('Move {name}', { name }) : t('Read of {name}', { name });
    return (
      <button
        key={id}
        type="button"
        className={css.island}
        style={{ left: box.x, top: box.y }}
        aria-label={deed}
        aria-pressed={moving ? moving === id : undefined}
        title={deed}
        onClick={() => onPick(id)}
      >
        {label && (
          <span style={{ left: label.x - box.x, top: label.y - box.y, width: label.width, height: label.height }} />
        )}
      </button>
    );
  });
}
