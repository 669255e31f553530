import type { Placement } from '@wine-dark-sea/rules/conflict/placement';
import type { Conflict, Hand } from '@wine-dark-sea/rules/conflict/records';

type Props = { conflict: Conflict; hand: Hand; placement: Placement; onArrange(placement: Placement): void };

export default function Counsel(_props: Props) {
  return null;
}
