import type { Conflict } from '@wine-dark-sea/rules/core';
import { oddsOffered } from '@wine-dark-sea/rules/features';
import type { ComponentProps } from 'react';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { onDemand } from '../../ui/onDemand';
import css from './offered.module.css';

const Odds = onDemand(t('The odds'), () => import('./Odds'));
const Chance = onDemand(t('The odds'), () => import('./Odds').then((code) => code.Chance), { failing: () => null });
const Counsel = onDemand(t('Athena’s counsel'), () => import('./Counsel'));

export function ChanceIfOffered({ conflict }: { conflict: Conflict }) {
  return (
    oddsOffered(useRuleContext().table) && (
      <div className={css.chance}>
        <Chance conflict={conflict} />
      </div>
    )
  );
}

export function OddsIfOffered({ conflict }: { conflict: Conflict }) {
  return (
    oddsOffered(useRuleContext().table) && (
      <Fold title={t('Odds')}>
        <div className={css.odds}>
          <Odds conflict={conflict} />
        </div>
      </Fold>
    )
  );
}

export function CounselIfOffered(props: ComponentProps<typeof Counsel>) {
  return (
    oddsOffered(useRuleContext().table) && (
      <div className={css.counsel}>
        <Counsel {...props} />
      </div>
    )
  );
}
