import { type ComponentProps, lazy, Suspense } from 'react';

const Odds = lazy(() => import('./Odds'));
const Counsel = lazy(() => import('./Counsel'));

export function OddsIfOffered(props: ComponentProps<typeof Odds>) {
  return (
    <Suspense>
      <Odds {...props} />
    </Suspense>
  );
}

export function CounselIfOffered(props: ComponentProps<typeof Counsel>) {
  return (
    <Suspense>
      <Counsel {...props} />
    </Suspense>
  );
}
