import type { Reaction } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';
import css from './story.module.css';

const FACE = 'M11 2a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

export const SIGNS: Record<Reaction, { name: string; path: string }> = {
  love: {
    name: t('Love it'),
    path: 'M11 19C3 13 2 10 2 7.500a4.500 4.500 0 0 1 9-.5 4.500 4.500 0 0 1 9 .5c0 2.500-1 5.500-9 11.500',
  },
  laugh: { name: t('Laugh'), path: `${FACE}M6.500 12h9a4.500 4.500 0 0 1-9 0M7 8.500l1-1 1 1M13 8.500l1-1 1 1` },
  gasp: { name: t('Gasp'), path: `${FACE}M11 11.500a2.200 2.700 0 1 0 .01 0M8 8h.1M14 8h.1` },
  grieve: { name: t('Grieve'), path: 'M11 2c4 6 6.500 8.500 6.500 12a6.500 6.500 0 0 1-13 0C4.500 10.500 7 8 11 2' },
};

export function ReactionSign({ reaction }: { reaction: Reaction }) {
  return (
    <svg className={css.sign} viewBox="0 0 22 22" aria-hidden="true">
      <path d={SIGNS[reaction].path} />
    </svg>
  );
}
