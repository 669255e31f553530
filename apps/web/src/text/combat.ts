import type { CombatOutcome, Escape, Slot } from '@wine-dark-sea/rules/core';

type Reading = {
  headline: string;
  meaning(attacker: string, defender: string): string;
  /** What each slot decided, where a fight says it differently. */
  answers: Partial<Record<Slot, string>>;
};

export const READINGS: Record<CombatOutcome, Reading> = {
  wide: {
    headline: 'The blow goes wide',
    meaning: (attacker, defender) => `${attacker} misses, and ${defender} has the next attack.`,
    answers: { action: 'misses' },
  },
  turned: {
    headline: 'The blow is turned',
    meaning: (_, defender) => `Shield or armour holds, and ${defender} has the next attack.`,
    answers: { action: 'is stopped' },
  },
  standoff: {
    headline: 'A standoff',
    meaning: (_, defender) => `They fight on, with ${defender} striking first, or they part by agreement.`,
    answers: {},
  },
  wounded: {
    headline: 'Wounded',
    meaning: (_, defender) => `The wound is a vulnerability, and ${defender} has the next attack.`,
    answers: { action: 'strikes', result: 'wounds' },
  },
  'at-mercy': {
    headline: 'At the victor’s mercy',
    meaning: (attacker, defender) => `${defender} may plead. Then ${attacker} spares, ransoms or slays.`,
    answers: { action: 'strikes', result: 'tied: at mercy' },
  },
  slain: {
    headline: 'A killing blow',
    meaning: (_, defender) => `${defender} is slain.`,
    answers: { action: 'strikes', result: 'kills' },
  },
  rampage: {
    headline: 'A killing blow, and a rampage',
    meaning: (attacker, defender) => `${defender} is slain, and ${attacker} may fall on another at once.`,
    answers: { action: 'strikes', result: 'kills', narration: 'rampage' },
  },
  'dying-curse': {
    headline: 'A killing blow, and a dying curse',
    meaning: (attacker, defender) => `${defender} is slain, and has last words for ${attacker}.`,
    answers: { action: 'strikes', result: 'kills', narration: 'last words' },
  },
};

/** How a killing blow reads when the defender outlives it. */
export const ESCAPE_READINGS: Record<Escape, Reading> = {
  cheated: {
    headline: 'Death is cheated',
    meaning: (_, defender) => `A god has snatched ${defender} away, wounded. The fight is lost all the same.`,
    answers: { action: 'strikes', result: 'would kill' },
  },
  'driven-off': {
    headline: 'Driven from the field',
    meaning: (_, defender) => `${defender} is a god, and cannot be slain.`,
    answers: { action: 'strikes', result: 'routs' },
  },
};

export const WOUNDS = ['a gashed thigh', 'a pierced shoulder', 'cracked ribs', 'blood in the eyes', 'a broken hand'];
