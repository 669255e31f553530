import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { counted, does, signed } from '../../lib';
import type { ShownDie, Working } from '../../model';
import type { BodySheet, Entrant, Feat, Score } from '../../model/records/feats';
import type { Edges } from './formulas';
import { scoreOf, titled } from './sheets.effects';

/** A deed in the making. `feat` is a working copy, which is written to freely and stored once the deed is whole. */
export type Play = { tx: Transaction; feat: Feat; workings: Working[] };

/** One entrant’s roll. `self` is one of the working copy’s entrants. */
export type Attempt = Play & { self: Entrant; target: string | null };

export function playOf(tx: Transaction): Play {
  const feat = need(tx.table, 'feat');
  return { tx, feat: { ...feat, entrants: feat.entrants.map((entrant) => ({ ...entrant })) }, workings: [] };
}

export function sheetOf({ tx, self }: Attempt): BodySheet {
  return need(tx.table, 'bodySheet', self.character);
}

export function say({ workings }: Play, text: string, dice: ShownDie[] = []): void {
  workings.push({ dice, text });
}

export function finish(entrant: Entrant, won: boolean, said: string): void {
  entrant.result = { won, said };
  entrant.failed = !won;
}

export function edgesSaid({ advantages, disadvantages }: Edges): string {
  const parts = [
    advantages && counted(advantages, 'advantage'),
    disadvantages && counted(disadvantages, 'disadvantage'),
  ];
  return parts.filter(Boolean).join(' and ');
}

export function dieFor(score: Score): number {
  return score === 'body' ? 20 : 6;
}

/**
 * Rolls until the first result is overturned or nothing is left to reroll it with, so no check is rerolled both ways.
 * The `purses` are spent in order.
 */
export function tryDie(
  attempt: Attempt,
  sides: number,
  passes: (face: number) => boolean,
  purses: Edges[] = [attempt.self],
) {
  const dice: ShownDie[] = [];
  let face = attempt.tx.die(sides);
  const first = passes(face);
  const edge = first ? 'disadvantages' : 'advantages';
  for (const purse of purses) {
    while (purse[edge] > 0 && passes(face) === first) {
      purse[edge]--;
      dice.push({ sides, face, fate: 'spare' });
      face = attempt.tx.die(sides);
    }
  }
  const spent = counted(dice.length, first ? 'disadvantage' : 'advantage');
  const rerolled = dice.length ? `Rerolled for ${spent}. ` : '';
  const passed = passes(face);
  attempt.self.failed ||= !passed;
  dice.push({ sides, face, fate: passed ? 'good' : 'bad' });
  return { face, passed, tell: (text: string) => say(attempt, rerolled + text, dice) };
}

export function passesCheck(sides: number, score: number, face: number): boolean {
  return sides === 20 && (face === 1 || face === 20) ? face === 1 : face <= score;
}

export type Checked = { passed: boolean; margin: number };
type Wording = { purses?: Edges[]; meaning?(checked: Checked): string };

/** Makes a check against any number, and tells its sum. */
export function checkAgainst(
  attempt: Attempt,
  label: string,
  sides: number,
  score: number,
  { purses, meaning }: Wording = {},
): Checked {
  const { face, passed, tell } = tryDie(attempt, sides, (face) => passesCheck(sides, score, face), purses);
  const checked = { passed, margin: score - face };
  const regardless = passed === face <= score ? '' : `, as a ${face} always is`;
  const sum = `${label} ${score} − ${face} = ${signed(checked.margin)}`;
  tell(`${sum}: ${passed ? 'a pass' : 'a failure'}${regardless}. ${meaning?.(checked) ?? ''}`.trim());
  return checked;
}

export function checkScore(attempt: Attempt, score: Score, wording: Wording = {}): Checked {
  return checkAgainst(attempt, titled(score), dieFor(score), scoreOf(sheetOf(attempt), score), wording);
}

/** "a d6 at or under Wit 4" */
export function checkSaid(sheet: BodySheet, score: Score): string {
  return `a d${dieFor(score)} at or under ${titled(score)} ${scoreOf(sheet, score)}`;
}

/** Returns whether the victim has any hit points left. */
export function harm(
  play: Play,
  victim: Entrant,
  damage: number,
  door: Omit<NonNullable<Feat['door']>, 'character'>,
): boolean {
  const sheet = need(play.tx.table, 'bodySheet', victim.character);
  const hitPoints = Math.max(0, sheet.hitPoints - damage);
  play.tx.put({ ...sheet, hitPoints });
  if (damage > 0)
    say(play, `${does(victim.name, 'goes')} from ${counted(sheet.hitPoints, 'hit point')} to ${hitPoints}.`);
  if (hitPoints > 0) return true;
  finish(victim, false, 'is at Death’s Door');
  play.feat.door = { character: victim.character, ...door };
  return false;
}
