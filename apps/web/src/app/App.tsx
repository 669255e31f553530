import { JoinPage } from '../features/lobby/JoinPage';
import { HAS_SERVER } from '../platform/app';
import { t } from '../platform/language';
import { lazyModule } from '../platform/lazy-module';
import { useRoute } from '../platform/routes';
import { Boundary } from '../ui/Boundary';
import { Unfetched } from '../ui/onDemand';
import { WaitingPage } from '../ui/PageFrame';

/** A script of its own, so that a guest can give their name while it is still arriving. */
export const pages = lazyModule(() => import('./Pages'));

function Page() {
  const address = useRoute();
  const { code, failed } = pages.useDelivery();
  if (address.page === 'join' && HAS_SERVER)
    return <JoinPage key={address.token} table={address.table} invite={address.token} />;
  if (code) return <code.default address={address} />;
  // The page itself asked for that script, and a browser remembers that it failed.
  return failed ? <Unfetched what={t('The page')} onRetry={() => location.reload()} /> : <WaitingPage />;
}

export function App() {
  return (
    <Boundary what={t('The page')}>
      <Page />
    </Boundary>
  );
}
