import { oddsOffered } from '@wine-dark-sea/rules/options/no-odds';
import type { ComponentProps } from 'react';
import { onDemand } from '../loading/onDemand';
import { useScene } from '../table/store';
import css from './offered.module.css';

const Odds = onDemand('The odds', () => import('./Odds').then((code) => code.default));
const Counsel = onDemand('Athena’s counsel', () => import('./Counsel').then((code) => code.default));

export function OddsIfOffered(props: ComponentProps<typeof Odds>) {
  if (!oddsOffered(useScene().table)) return null;
  return (
    <div className={css.odds}>
      <div data-fight={props.conflict.combat}>
        <Odds {...props} />
      </div>
    </div>
  );
}

export function CounselIfOffered(props: ComponentProps<typeof Counsel>) {
  if (!oddsOffered(useScene().table)) return null;
  return (
    <div className={css.counsel}>
      <Counsel {...props} />
    </div>
  );
}
