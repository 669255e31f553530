import { need, type Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import type { Conflict } from '../../model/records/conflict';
import type { Character } from '../../model/records/crew';
import { ESCAPE_NOTICES } from '../../model/records/escapes';
import { fullName } from '../../state/characters.queries';
import { exact } from '../../state/choices.effects';
import { whereabouts } from '../../state/phases.queries';
import { changeScores } from '../../state/scores.effects';
import { afflict } from '../../state/vulnerabilities.effects';
import { mourn } from '../crew/invocations.effects';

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
export function cheatDeath(draft: Draft, victim: Character, wound: string): void {
  draft.notice('conflict', ESCAPE_NOTICES.cheated(victim.name));
  afflict(draft, victim.id, wound);
  exact(draft, victim.id, 'mortality', 'cheated');
}

export function slay(draft: Draft, fight: Conflict): void {
  const slayer = need(draft.table, 'character', fight.active.character);
  const narrator = fight.stage === 'revealed' ? fight.active.seat : slayer.seat;
  const victim = need(draft.table, 'character', fight.resisting.character);
  strikeDown(draft, victim, { how: `slain by ${slayer.name}`, narrator }, slayer.name);
}

/** One of the crew drops to Mortality 0, and their fate follows. A figure leaves the field at once. `cause` is who or what did it. */
export function strikeDown(
  draft: Draft,
  victim: Character,
  doom: { how: string; narrator: string | null },
  cause: string,
): void {
  if (victim.type !== 'figure') {
    changeScores(draft, victim, { ...victim.scores, mortality: 0 }, 'slain');
    draft.patch('character', victim.id, { doom });
  } else if (victim.status === 'divine') {
    draft.put({ ...victim, present: false });
    draft.notice('figure', `${cause} ${ESCAPE_NOTICES['driven-off'](victim.name)}`);
  } else {
    const lost = { fate: 'mortality', where: whereabouts(draft.table), how: doom.how } as const;
    draft.put({ ...victim, present: false, lost });
    draft.log({ kind: 'loss', character: victim.id, name: fullName(victim), ...lost });
    mourn(draft, victim, doom.narrator);
  }
}
