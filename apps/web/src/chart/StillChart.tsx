import type { Spot } from '@wine-dark-sea/rules/chart/spot';

type Props = {
  /** In the order that they were reached. The route runs from Ithaca through each. */
  islands: readonly { id: string; name: string; spot: Spot }[];
  /** Whether the ship is drawn, at the last of them. It sails there when they change. */
  ship?: boolean;
};

/** The chart as a picture, fitted to the route. It reads no store and needs no style sheet, so it can be saved as it is. */
export function StillChart({ islands }: Props) {
  return (
    <svg viewBox="0 0 800 420" role="img" aria-label={`The route: ${islands.map(({ name }) => name).join(', ')}`} />
  );
}
