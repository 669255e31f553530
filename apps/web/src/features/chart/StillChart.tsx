import { t } from '../../platform/language';
import { Drawing } from './Drawing';
import { layOutLabels } from './labels';
import { HOME, type Isle } from './places';
import { project } from './projection';
import { legsThrough } from './route';
import { hullOf, shipPositionOf, useSailed } from './ship';
import { fitted } from './view';

type Props = {
  /** In the order that they were reached. The route runs from Ithaca through each. */
  islands: readonly Isle[];
  /** Whether the ship is drawn, at the last of them. It sails there when they change. */
  ship?: boolean;
  /** Names keep one size, so a picture that is shown small needs a small frame. */
  width?: number;
};

/** The chart as a picture, fitted to the route. It reads no store and needs no style sheet, so it can be saved as it is. */
export function StillChart({ islands, ship = true, width = 800 }: Props) {
  const size = { width, height: Math.round(width * 0.525) };
  const legs = legsThrough(islands.map(({ spot }) => spot));
  const route = legs.flat();
  const sailed = useSailed(legs);
  // Fitted to what has been sailed, the picture widens smoothly as the ship goes.
  const view = fitted(size, [project(HOME.spot), ...sailed]);
  const labels = layOutLabels({ view, islands, route, obstacles: ship ? [hullOf(shipPositionOf(view, route))] : [] });
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="img"
      aria-label={t('The route: {places}', { places: [HOME, ...islands].map(({ name }) => name).join(', ') })}
    >
      <Drawing
        view={view}
        islands={islands}
        sailed={sailed}
        labels={labels}
        savedSeat={ship ? shipPositionOf(view, sailed) : null}
      />
    </svg>
  );
}
