import { useTableStore } from '../../session/store';
import { onDemand } from '../../ui/onDemand';

// The chronicle has the same words, so a knell that cannot be fetched needs no notice.
const Knell = onDemand('The invocation', () => import('./Invocation').then(({ Knell }) => Knell), {
  early: true,
  failing: () => null,
});
const Rewordings = onDemand('The invocation', () => import('./Invocation').then(({ Rewordings }) => Rewordings), {
  early: true,
});

/** Each death stops the table for a moment. */
export function Knells() {
  const knell = useTableStore((state) => (state.unveiling ? undefined : state.knells[0]));
  return knell ? <Knell key={knell.id} {...knell} /> : null;
}

export function Elegies() {
  return useTableStore(({ table }) => table.elegy.size > 0) && <Rewordings />;
}
