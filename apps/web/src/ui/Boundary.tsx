import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { t } from '../platform/language';
import { Button } from './Button';

/** Keeps a crash inside one panel. */
export function Boundary({ what, children }: { what: string; children: ReactNode }) {
  const notice = ({ resetErrorBoundary }: FallbackProps) => (
    <div role="alert" className="card stack">
      <p>{t('{what} could not be shown. Nothing of the voyage is lost.', { what })}</p>
      <div className="row">
        <Button onClick={resetErrorBoundary}>{t('Try again')}</Button>
        <Button onClick={() => location.reload()}>{t('Reload')}</Button>
      </div>
    </div>
  );
  return <ErrorBoundary fallbackRender={notice}>{children}</ErrorBoundary>;
}
