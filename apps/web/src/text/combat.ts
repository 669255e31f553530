import type { CombatOutcome, Escape, Slot } from '@wine-dark-sea/rules/core';
import { does } from '@wine-dark-sea/rules/core';

type Reading = {
  headline(attacker: string, defender: string): string;
  meaning(attacker: string, defender: string): string;
  /** What each slot decided, where a fight says it differently. */
  answers: Partial<Record<Slot, string>>;
};

export const READINGS: Record<CombatOutcome, Reading> = {
  wide: {
    headline: (_, defender) => `${does(defender, 'escapes')} the blow`,
    meaning: (attacker, defender) => `${does(attacker, 'misses')}, and ${does(defender, 'has')} the next attack.`,
    answers: { action: 'misses' },
  },
  turned: {
    headline: (_, defender) => `${does(defender, 'turns')} the blow`,
    meaning: (_, defender) => `Shield or armour holds, and ${does(defender, 'has')} the next attack.`,
    answers: { action: 'is stopped' },
  },
  standoff: {
    headline: () => 'A standoff',
    meaning: (_, defender) => `They fight on, with ${defender} striking first, or they part by agreement.`,
    answers: {},
  },
  wounded: {
    headline: (attacker, defender) => `${does(attacker, 'wounds')} ${defender}`,
    meaning: (_, defender) => `The wound is a vulnerability, and ${does(defender, 'has')} the next attack.`,
    answers: { action: 'strikes', result: 'wounds' },
  },
  'at-mercy': {
    headline: (attacker, defender) => `${does(attacker, 'brings')} ${defender} down`,
    meaning: (attacker, defender) => `${defender} may plead. Then ${does(attacker, 'spares')}, ransoms or slays.`,
    answers: { action: 'strikes', result: 'tied: at mercy' },
  },
  slain: {
    headline: (attacker) => `${does(attacker, 'strikes')} a killing blow`,
    meaning: (_, defender) => `${does(defender, 'is')} slain.`,
    answers: { action: 'strikes', result: 'kills' },
  },
  rampage: {
    headline: (attacker) => `${does(attacker, 'strikes')} a killing blow, in a rampage`,
    meaning: (attacker, defender) => `${does(defender, 'is')} slain, and ${attacker} may fall on another at once.`,
    answers: { action: 'strikes', result: 'kills', narration: 'rampage' },
  },
  'dying-curse': {
    headline: (attacker) => `${does(attacker, 'strikes')} a killing blow, with a dying curse`,
    meaning: (attacker, defender) => `${does(defender, 'is')} slain, and has last words for ${attacker}.`,
    answers: { action: 'strikes', result: 'kills', narration: 'last words' },
  },
};

/** How a killing blow reads when the defender outlives it. */
export const ESCAPE_READINGS: Record<Escape, Reading> = {
  cheated: {
    headline: (_, defender) => `${does(defender, 'cheats')} death`,
    meaning: (_, defender) => `A god has snatched ${defender} away, wounded. The fight is lost all the same.`,
    answers: { action: 'strikes', result: 'would kill' },
  },
  'driven-off': {
    headline: (attacker, defender) => `${does(attacker, 'drives')} ${defender} from the field`,
    meaning: (_, defender) => `${does(defender, 'is')} a god, and cannot be slain.`,
    answers: { action: 'strikes', result: 'routs' },
  },
};
