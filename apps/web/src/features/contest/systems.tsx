import type { SystemId } from '@wine-dark-sea/rules/core';
import type { ComponentType } from 'react';
import { t } from '../../platform/language';
import { onDemand } from '../../ui/onDemand';

type Screens = {
  /** As the GM picks it, and as its part of a character's sheet is headed. */
  name: string;
  sheet: string;
  Begin: ComponentType;
  Stage: ComponentType;
  Sheet: ComponentType<{ character: string }>;
};

const meanwhile = () => <p className="muted">{t('Unrolling the scroll…')}</p>;

/** Each is fetched only when it is first drawn, so a table that never uses a system never loads its code. */
export const SYSTEMS: Record<SystemId, Screens> = {
  words: {
    name: t('War of words'),
    sheet: t('Sheet for a war of words'),
    Begin: onDemand(t('The war of words'), () => import('../war-of-words/Begin'), {
      meanwhile,
    }),
    Stage: onDemand(t('The war of words'), () => import('../war-of-words/Stage')),
    Sheet: onDemand(t('The sheet'), () => import('../war-of-words/Sheet')),
  },
  feats: {
    name: t('Feat'),
    sheet: t('Sheet for feats'),
    Begin: onDemand(t('The feat'), () => import('../feats/Begin'), { meanwhile }),
    Stage: onDemand(t('The feat'), () => import('../feats/Stage')),
    Sheet: onDemand(t('The sheet'), () => import('../feats/Sheet')),
  },
};
