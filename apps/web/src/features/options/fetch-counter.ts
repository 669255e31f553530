import { provideCounter } from '@wine-dark-sea/rules/features';
import { lazyModule } from '../../platform/lazy-module';
import { type Session, useTableStore } from '../../session';
import { inMetre } from '../../widgets/options/Metre';

const counter = lazyModule(() => import('@wine-dark-sea/rules/syllables'));

counter.useDelivery.subscribe(({ code }) => {
  if (!code) return;
  provideCounter(code.countSyllables);
  // Whatever measures an epithet has read the voyage's options, so a new copy of those has it drawn again.
  useTableStore.setState(({ table }) => ({ table: { ...table, voyage: new Map(table.voyage) } }));
});

/** Fetches the counter of syllables as soon as the table has Metrical epithets on. */
export function fetchCounter(session: Session): void {
  const fetchIfWanted = () => inMetre(session.state.table) && void counter.fetch();
  session.on('view', fetchIfWanted);
  session.on('news', fetchIfWanted);
}
