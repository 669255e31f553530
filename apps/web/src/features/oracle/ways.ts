import type { ContestKind, TrialKind, WayKind } from '@wine-dark-sea/rules/core';

export const WAY_NAMES: Record<WayKind, string> = {
  act: 'Act',
  resist: 'Resist',
  send: 'A mariner acts',
  yield: 'Give way',
};

export const CONTEST_NAMES: Record<ContestKind, string> = {
  words: 'A war of words',
  race: 'A foot race',
  row: 'A rowing race',
  sail: 'A sailing race',
  stalk: 'A stalk',
  climb: 'A climb',
  dive: 'A dive',
  lift: 'A feat of strength',
};

export const TRIAL_NAMES: Record<TrialKind, string> = {
  danger: 'The danger',
  temptation: 'The temptation',
  moment: 'A mariner’s moment',
  return: 'What has followed the ship',
};
