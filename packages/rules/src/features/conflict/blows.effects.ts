import { need, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, type Phrase } from '../../lib';
import type { Character, Conflict } from '../../model';
import { changeScores, chargeToll, fullName, giveVulnerability, whereabouts } from '../../state';
import { beginInvocation } from '../crew/invocations.effects';

export const FIGHTING_STAKES = { harm: true, detention: false };

export function canCheatDeath(character: Character): boolean {
  return character.type !== 'figure' && character.scores.mortality >= 2;
}

/** A blow that would kill waits for the defender's choice, if they have one. */
export function deathblowOn(table: Table, fight: Conflict): 'falling' | 'landed' {
  return canCheatDeath(need(table, 'character', fight.resisting.character)) ? 'falling' : 'landed';
}

/** A god is only driven off, and so has no last words. */
export function isDying(table: Table, fight: Conflict): boolean {
  return fight.deathblow === 'landed' && need(table, 'character', fight.resisting.character).status !== 'divine';
}

/** The victim is left wounded, and owes a point of Mortality. */
export function cheatDeath(tx: Transaction, victim: Character, wound: string): void {
  tx.notice(
    'conflict',
    msg('cheats-death', '{name} cheats death, snatched from the blow by a god.', { name: victim.name }),
  );
  giveVulnerability(tx, victim.id, wound);
  chargeToll(tx, victim.id, 'mortality', 'cheated');
}

export function slay(tx: Transaction, fight: Conflict): void {
  const slayer = need(tx.table, 'character', fight.active.character);
  const narrator = fight.stage === 'revealed' ? fight.active.seat : slayer.seat;
  const victim = need(tx.table, 'character', fight.resisting.character);
  strikeDown(tx, victim, { how: msg('slain', 'slain by {slayer}', { slayer: slayer.name }), narrator }, slayer.name);
}

/** One of the crew drops to Mortality 0, and their fate follows. A figure leaves the field at once. `cause` is who or what did it. */
export function strikeDown(
  tx: Transaction,
  victim: Character,
  doom: { how: Phrase; narrator: string | null },
  cause: Phrase,
): void {
  if (victim.type !== 'figure') {
    changeScores(tx, victim, { ...victim.scores, mortality: 0 }, 'slain');
    tx.patch('character', victim.id, { doom });
  } else if (victim.status === 'divine') {
    tx.put({ ...victim, present: false });
    tx.notice(
      'figure',
      msg('driven-off', '{cause} drives {name} from the field. A god cannot be slain.', { cause, name: victim.name }),
    );
  } else {
    const lost = { fate: 'mortality', where: whereabouts(tx.table), how: doom.how } as const;
    tx.put({ ...victim, present: false, lost });
    tx.log({ kind: 'loss', character: victim.id, name: fullName(victim), ...lost });
    beginInvocation(tx, victim, doom.narrator);
  }
}
