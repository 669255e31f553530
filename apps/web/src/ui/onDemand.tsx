import { type ComponentType, type ReactNode, useEffect } from 'react';
import { t } from '../platform/language';
import { fetchMissed, lazyModule } from '../platform/lazy-module';
import { Button } from './Button';

type Manner<Props> = {
  early?: boolean;
  /** What stands in its place until it arrives. */
  meanwhile?(props: Props): ReactNode;
  /** What stands in its place if it does not, where the notice alone will not do. */
  failing?(notice: ReactNode, props: Props): ReactNode;
};

export function Unfetched({ what, onRetry = fetchMissed }: { what: string; onRetry?(): void }) {
  return (
    <div role="alert" className="row centred">
      <p className="muted small">{t('{what} could not be fetched.', { what })}</p>
      <Button onClick={onRetry}>{t('Try again')}</Button>
    </div>
  );
}

/**
 * A component whose code is fetched apart. Unlike React's `lazy`, it draws at once if the code is already here, and a
 * fetch that fails takes nothing else off the page and can be tried again.
 */
export function onDemand<Props extends object>(
  what: string,
  load: () => Promise<ComponentType<Props> | { default: ComponentType<Props> }>,
  { early, meanwhile, failing }: Manner<Props> = {},
): ComponentType<Props> {
  const { useDelivery, fetch } = lazyModule(load, early);
  // biome-ignore lint/correctness/noComponentHookFactories: it is made once, as its module loads
  return function OnDemand(props: Props) {
    const { code, failed } = useDelivery();
    const Drawn = code && 'default' in code ? code.default : code;
    // After the frame, which starting a request would hold up.
    useEffect(() => void setTimeout(fetch), []);
    if (Drawn) return <Drawn {...props} />;
    if (!failed) return meanwhile?.(props);
    const notice = <Unfetched what={what} />;
    return failing ? failing(notice, props) : notice;
  };
}

/** The same, and fetched in an idle moment, so that it is there when it is wanted, even if the connection is not. */
export const prefetched: typeof onDemand = (what, load, manner) => onDemand(what, load, { ...manner, early: true });
