import type { SystemId } from '@wine-dark-sea/rules/contest/records';
import { type ComponentType, lazy } from 'react';

type Screens = {
  /** As the GM picks it, and as its part of a character's sheet is headed. */
  name: string;
  sheet: string;
  Begin: ComponentType;
  Stage: ComponentType;
  Sheet: ComponentType<{ character: string }>;
};

/** Each is fetched only when it is first drawn, so a table that never uses a system never loads its code. */
export const SYSTEMS: Record<SystemId, Screens> = {
  words: {
    name: 'War of words',
    sheet: 'Sheet for a war of words',
    Begin: lazy(() => import('../words/Begin')),
    Stage: lazy(() => import('../words/Stage')),
    Sheet: lazy(() => import('../words/Sheet')),
  },
  feats: {
    name: 'Feat',
    sheet: 'Sheet for feats',
    Begin: lazy(() => import('../feats/Begin')),
    Stage: lazy(() => import('../feats/Stage')),
    Sheet: lazy(() => import('../feats/Sheet')),
  },
};
