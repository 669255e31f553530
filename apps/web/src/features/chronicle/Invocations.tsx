import type { Session } from '../../session/session';
import { useTableStore } from '../../session/store';
import { onDemand } from '../../ui/onDemand';

// The chronicle has the same words, so an invocation that cannot be fetched needs no notice.
const Invocation = onDemand('The invocation', () => import('./Invocation').then(({ Invocation }) => Invocation), {
  early: true,
  failing: () => null,
});
const Rewordings = onDemand('The invocation', () => import('./Invocation').then(({ Rewordings }) => Rewordings), {
  early: true,
});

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
