import { t } from '../../platform/language';
import { type Session, useTableStore } from '../../session';
import { prefetched } from '../../ui/onDemand';

// The chronicle has the same words, so an invocation that cannot be fetched needs no notice.
const Invocation = prefetched(t('The invocation'), () => import('./Invocation').then((code) => code.Invocation), {
  failing: () => null,
});
const Rewordings = prefetched(t('The invocation'), () => import('./Invocation').then((code) => code.Rewordings));

/** Each death stops the table for a moment. */
export function Invocations() {
  const invocation = useTableStore((state) => (state.revealAnimation ? undefined : state.pendingInvocations[0]));
  return invocation ? <Invocation key={invocation.id} {...invocation} /> : null;
}

export function OpenInvocations() {
  return useTableStore(({ table }) => table.elegy.size > 0) && <Rewordings />;
}

export function queueInvocations(session: Session): void {
  session.on('news', (was, { entries }) => {
    const invocations = entries.filter((entry) => entry.kind === 'invocation');
    if (invocations.length) session.store.setState({ pendingInvocations: [...was.pendingInvocations, ...invocations] });
  });
}
