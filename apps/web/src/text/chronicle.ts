import type { Cause, Voice } from '@wine-dark-sea/rules/core';

export const VOICES: Record<Voice, string> = {
  free: '',
  outcome: '',
  twist: ', the twist',
  'last-words': ', the last words',
  plea: ', the plea',
  help: ', helping',
  remember: ', to remember',
  epilogue: ', in the epilogue',
};

export const CAUSES: Record<Cause, string> = {
  start: 'sets out with',
  spent: 'spends fate:',
  returned: 'has the points back:',
  twist: 'pays for the twist:',
  reckoning: 'after the reckoning:',
  slain: 'is struck down:',
  cheated: 'pays the god:',
  sacrificed: 'is given up:',
  blow: 'takes the blow:',
  forfeit: 'is lost:',
  fates: 'pays the Fates their due:',
  trial: 'after the trial:',
  end: 'comes to the end of his voyage:',
  correction: 'is corrected by the GM:',
};
