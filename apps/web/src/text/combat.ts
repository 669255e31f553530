import type { CombatOutcome, Escape, Slot } from '@wine-dark-sea/rules/core';
import { t } from '../platform/language';

type Reading = {
  headline(attacker: string, defender: string): string;
  meaning(attacker: string, defender: string): string;
  /** What each slot decided, where a fight says it differently. */
  answers: Partial<Record<Slot, string>>;
};

export const READINGS: Record<CombatOutcome, Reading> = {
  wide: {
    headline: (_, defender) => t('{defender} {defender, select, many {escape} other {escapes}} the blow', { defender }),
    meaning: (attacker, defender) =>
      t(
        '{attacker} {attacker, select, many {miss} other {misses}}, and {defender} {defender, select, many {have} other {has}} the next attack.',
        { attacker, defender },
      ),
    answers: { action: t('misses') },
  },
  turned: {
    headline: (_, defender) => t('{defender} {defender, select, many {turn} other {turns}} the blow', { defender }),
    meaning: (_, defender) =>
      t('Shield or armour holds, and {defender} {defender, select, many {have} other {has}} the next attack.', {
        defender,
      }),
    answers: { action: t('is stopped') },
  },
  standoff: {
    headline: () => t('A standoff'),
    meaning: (_, defender) =>
      t('They fight on, with {defender} striking first, or they part by agreement.', { defender }),
    answers: {},
  },
  wounded: {
    headline: (attacker, defender) =>
      t('{attacker} {attacker, select, many {wound} other {wounds}} {defender}', { attacker, defender }),
    meaning: (_, defender) =>
      t('The wound is a vulnerability, and {defender} {defender, select, many {have} other {has}} the next attack.', {
        defender,
      }),
    answers: { action: t('strikes'), result: t('wounds') },
  },
  'at-mercy': {
    headline: (attacker, defender) =>
      t('{attacker} {attacker, select, many {bring} other {brings}} {defender} down', { attacker, defender }),
    meaning: (attacker, defender) =>
      t(
        '{defender} may plead. Then {attacker} {attacker, select, many {spare, ransom or slay} other {spares, ransoms or slays}}.',
        {
          defender,
          attacker,
        },
      ),
    answers: { action: t('strikes'), result: t('tied: at mercy') },
  },
  slain: {
    headline: (attacker) =>
      t('{attacker} {attacker, select, many {strike} other {strikes}} a killing blow', { attacker }),
    meaning: (_, defender) => t('{defender} {defender, select, many {are} other {is}} slain.', { defender }),
    answers: { action: t('strikes'), result: t('kills') },
  },
  rampage: {
    headline: (attacker) =>
      t('{attacker} {attacker, select, many {strike} other {strikes}} a killing blow, in a rampage', { attacker }),
    meaning: (attacker, defender) =>
      t('{defender} {defender, select, many {are} other {is}} slain, and {attacker} may fall on another at once.', {
        defender,
        attacker,
      }),
    answers: { action: t('strikes'), result: t('kills'), narration: t('rampage') },
  },
  'dying-curse': {
    headline: (attacker) =>
      t('{attacker} {attacker, select, many {strike} other {strikes}} a killing blow, with a dying curse', {
        attacker,
      }),
    meaning: (attacker, defender) =>
      t(
        '{defender} {defender, select, many {are slain, and have} other {is slain, and has}} last words for {attacker}.',
        {
          defender,
          attacker,
        },
      ),
    answers: { action: t('strikes'), result: t('kills'), narration: t('last words') },
  },
};

/** How a killing blow reads when the defender outlives it. */
export const ESCAPE_READINGS: Record<Escape, Reading> = {
  cheated: {
    headline: (_, defender) => t('{defender} {defender, select, many {cheat} other {cheats}} death', { defender }),
    meaning: (_, defender) =>
      t('A god has snatched {defender} away, wounded. The fight is lost all the same.', { defender }),
    answers: { action: t('strikes'), result: t('would kill') },
  },
  'driven-off': {
    headline: (attacker, defender) =>
      t('{attacker} {attacker, select, many {drive} other {drives}} {defender} from the field', { attacker, defender }),
    meaning: (_, defender) =>
      t('{defender} {defender, select, many {are} other {is}} a god, and cannot be slain.', { defender }),
    answers: { action: t('strikes'), result: t('routs') },
  },
};
