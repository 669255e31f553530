import type { Suggestion } from '@wine-dark-sea/rules/features';
import { useTableStore } from '../../session';

/** How many spectators have voted for a suggestion. */
export function useVotes(): (suggestion: Suggestion) => number {
  const votes = useTableStore((state) => state.crowd?.votes);
  return ({ id }) => votes?.find(({ suggestion }) => suggestion === id)?.count ?? 0;
}
