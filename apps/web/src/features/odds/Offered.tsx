import { oddsOffered } from '@wine-dark-sea/rules/features';
import type { ComponentProps } from 'react';
import { useRuleContext } from '../../session';
import { onDemand } from '../../ui/onDemand';
import css from './offered.module.css';

const Odds = onDemand('The odds', () => import('./Odds'));
const Counsel = onDemand('Athena’s counsel', () => import('./Counsel'));

export function OddsIfOffered(props: ComponentProps<typeof Odds>) {
  if (!oddsOffered(useRuleContext().table)) return null;
  return (
    <div className={css.odds}>
      <div data-fight={props.conflict.combat}>
        <Odds {...props} />
      </div>
    </div>
  );
}

export function CounselIfOffered(props: ComponentProps<typeof Counsel>) {
  if (!oddsOffered(useRuleContext().table)) return null;
  return (
    <div className={css.counsel}>
      <Counsel {...props} />
    </div>
  );
}
