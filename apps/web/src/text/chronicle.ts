import type { Cause, Voice } from '@wine-dark-sea/rules/core';
import { THE_FATES } from '@wine-dark-sea/rules/core';
import { t } from '../platform/language';

export const VOICES: Record<Voice, (by: string) => string> = {
  free: (by) => by,
  outcome: (by) => by,
  twist: (by) => t('{by}, the twist', { by }),
  'last-words': (by) => t('{by}, the last words', { by }),
  plea: (by) => t('{by}, the plea', { by }),
  help: (by) => t('{by}, helping', { by }),
  remember: (by) => t('{by}, to remember', { by }),
  epilogue: (by) => t('{by}, in the epilogue', { by }),
};

export const CAUSES: Record<Cause, string> = {
  start: t('sets out with'),
  spent: t('spends fate:'),
  returned: t('has the points back:'),
  twist: t('pays for the twist:'),
  reckoning: t('after the reckoning:'),
  slain: t('is struck down:'),
  cheated: t('pays the god:'),
  sacrificed: t('is given up:'),
  blow: t('takes the blow:'),
  forfeit: t('is lost:'),
  fates: t('pays the Fates their due:'),
  trial: t('after the trial:'),
  end: t('comes to the end of his voyage:'),
  correction: t('is corrected by the GM:'),
};

export function authorOf({ seat, by }: { seat: string; by: string }): string {
  return seat === THE_FATES ? t('The Fates') : by;
}

export const THREAD_NAMES = { oath: t('oath'), curse: t('curse'), debt: t('debt'), enemy: t('enemy') };
