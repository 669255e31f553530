import { all, byOrder, type Island, type Table } from '@wine-dark-sea/rules/core';
import { useShallow } from 'zustand/react/shallow';
import { useTableStore } from '../../session/store';
import { HOME } from './places';
import { project } from './projection';
import { legsThrough } from './route';
import { useSailed } from './ship';

export function islandsOf(table: Table): Island[] {
  return all(table, 'island').sort(byOrder);
}

export function useIslands(): Island[] {
  return useTableStore(useShallow(({ table }) => islandsOf(table)));
}

/** The islands, the route through them, and how much of it the ship has sailed. */
export function useCourse() {
  const islands = useIslands();
  const legs = legsThrough(islands.map(({ spot }) => spot));
  return { islands, route: [project(HOME.spot), ...legs.flat()], sailed: useSailed(legs) };
}
