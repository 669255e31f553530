import type { ContestKind, TrialKind, WayKind } from '@wine-dark-sea/rules/core';
import { t } from '../../platform/language';

export const WAY_NAMES: Record<WayKind, string> = {
  act: t('Act'),
  resist: t('Resist'),
  send: t('A mariner acts'),
  yield: t('Give way'),
};

export const CONTEST_NAMES: Record<ContestKind, string> = {
  words: t('A war of words'),
  race: t('A foot race'),
  row: t('A rowing race'),
  sail: t('A sailing race'),
  stalk: t('A stalk'),
  climb: t('A climb'),
  dive: t('A dive'),
  lift: t('A feat of strength'),
};

export const TRIAL_NAMES: Record<TrialKind, string> = {
  danger: t('The danger'),
  temptation: t('The temptation'),
  moment: t('A mariner’s moment'),
  return: t('What has followed the ship'),
};

/** Each as it stands in a sentence. */
export const THE_TRIAL: Record<TrialKind, string> = {
  danger: t('the danger'),
  temptation: t('the temptation'),
  moment: t('the moment'),
  return: t('the return'),
};
