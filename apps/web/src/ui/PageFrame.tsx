import { type ReactNode, useEffect } from 'react';
import { t } from '../platform/language';
import { buttonClass } from './Button';
import css from './page.module.css';
import { Seascape } from './Seascape';
import { Toast } from './Toast';

/** The frame of every page that is not a table. */
export function PageFrame({ children }: { children: ReactNode }) {
  useEffect(() => {
    document.title = 'The Wine Dark Sea';
  }, []);
  return (
    <div className={css.frame}>
      <div className={css.frieze}>
        <Seascape land={null} />
      </div>
      <div className="meander" />
      <main className={css.hall}>
        <h1>The Wine Dark Sea</h1>
        {children}
      </main>
      <footer className={`${css.credits} muted small`}>
        {t('From the game by redivider, posted on The Forge in 2005.')}
      </footer>
      <Toast />
    </div>
  );
}

/** It looks as index.html did. */
export function WaitingPage() {
  return (
    <div className="waiting">
      <p>The Wine Dark Sea</p>
    </div>
  );
}

export function LoadingPage({ trouble }: { trouble: string | null }) {
  return (
    <PageFrame>
      <p role="status">{trouble ? t('{trouble} Trying again…', { trouble }) : t('Finding the ship…')}</p>
    </PageFrame>
  );
}

export function ErrorPage({ reason }: { reason: string }) {
  return (
    <PageFrame>
      <p role="alert" className={css.lead}>
        {reason}
      </p>
      <a href="#/" className={buttonClass('gold')}>
        {t('Go to the front page')}
      </a>
    </PageFrame>
  );
}
