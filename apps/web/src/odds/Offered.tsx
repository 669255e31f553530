import { oddsOffered } from '@wine-dark-sea/rules/options/no-odds';
import { type ComponentProps, lazy, Suspense } from 'react';
import { useScene } from '../table/store';
import css from './offered.module.css';

// A conflict can be played without either, so a failed download must not take the stage with it.
const missing = (what: string) => () => ({
  default: () => <p className="muted small centred">{what} could not be fetched. Reload to try again.</p>,
});
const Odds = lazy<typeof import('./Odds').default>(() => import('./Odds').catch(missing('The odds')));
const Counsel = lazy<typeof import('./Counsel').default>(() => import('./Counsel').catch(missing('Athena’s counsel')));

export function OddsIfOffered(props: ComponentProps<typeof Odds>) {
  if (!oddsOffered(useScene().table)) return null;
  return (
    <div className={css.odds}>
      <div data-fight={props.conflict.combat}>
        <Suspense>
          <Odds {...props} />
        </Suspense>
      </div>
    </div>
  );
}

export function CounselIfOffered(props: ComponentProps<typeof Counsel>) {
  if (!oddsOffered(useScene().table)) return null;
  return (
    <div className={css.counsel}>
      <Suspense>
        <Counsel {...props} />
      </Suspense>
    </div>
  );
}
