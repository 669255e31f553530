import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { fieldsOf, listOf, type Message, msg, type Phrase, series, signed } from '../../lib';
import type { ShownDie, Working } from '../../model';
import type { BodySheet, Entrant, Feat, Score } from '../../model/records/feats';
import type { Edges } from './formulas';
import { SCORE_NAMES, scoreOf } from './sheets.effects';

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

export function say({ workings }: Play, words: Phrase, dice: ShownDie[] = []): void {
  workings.push({ dice, ...fieldsOf(words) });
}

export function finish(entrant: Entrant, won: boolean, said: Message): void {
  entrant.result = { won, said };
  entrant.failed = !won;
}

export function edgesSaid({ advantages, disadvantages }: Edges): Message | null {
  const parts = [
    advantages && msg('advantages', '{advantages, plural, one {# advantage} other {# advantages}}', { advantages }),
    disadvantages &&
      msg('disadvantages', '{disadvantages, plural, one {# disadvantage} other {# disadvantages}}', { disadvantages }),
  ];
  return advantages || disadvantages ? listOf(parts.flatMap((part) => part || [])) : null;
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
  const spent = first
    ? msg('disadvantages-2', '{count, plural, one {# disadvantage} other {# disadvantages}}', { count: dice.length })
    : msg('advantages-2', '{count, plural, one {# advantage} other {# advantages}}', { count: dice.length });
  const rerolled = dice.length > 0 && msg('rerolled', 'Rerolled for {spent}.', { spent });
  const passed = passes(face);
  attempt.self.failed ||= !passed;
  dice.push({ sides, face, fate: passed ? 'good' : 'bad' });
  return { face, passed, tell: (words: Message) => say(attempt, rerolled ? series([rerolled, words]) : words, dice) };
}

export function passesCheck(sides: number, score: number, face: number): boolean {
  return sides === 20 && (face === 1 || face === 20) ? face === 1 : face <= score;
}

export type Checked = { passed: boolean; margin: number };
type Wording = { purses?: Edges[]; meaning?(checked: Checked): Message | null };

/** Makes a check against any number, and tells its sum. */
export function checkAgainst(
  attempt: Attempt,
  label: Message,
  sides: number,
  score: number,
  { purses, meaning }: Wording = {},
): Checked {
  const { face, passed, tell } = tryDie(attempt, sides, (face) => passesCheck(sides, score, face), purses);
  const checked = { passed, margin: score - face };
  const margin = signed(checked.margin);
  const usual = passed === face <= score;
  const sum = passed
    ? usual
      ? msg('pass', '{label} {score} − {face} = {margin}: a pass.', { label, score, face, margin })
      : msg('pass-always', '{label} {score} − {face} = {margin}: a pass, as a {face} always is.', {
          label,
          score,
          face,
          margin,
        })
    : usual
      ? msg('failure', '{label} {score} − {face} = {margin}: a failure.', { label, score, face, margin })
      : msg('failure-always', '{label} {score} − {face} = {margin}: a failure, as a {face} always is.', {
          label,
          score,
          face,
          margin,
        });
  tell(series([sum, meaning?.(checked)]));
  return checked;
}

export function checkScore(attempt: Attempt, score: Score, wording: Wording = {}): Checked {
  return checkAgainst(attempt, SCORE_NAMES[score], dieFor(score), scoreOf(sheetOf(attempt), score), wording);
}

export function rollUnder(sides: number, score: Message, value: number): Message {
  return msg('d-under', 'a d{sides} at or under {score} {value}', { sides, score, value });
}

/** "a d6 at or under Wit 4" */
export function checkSaid(sheet: BodySheet, score: Score): Message {
  return rollUnder(dieFor(score), SCORE_NAMES[score], scoreOf(sheet, score));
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
    say(
      play,
      msg(
        'goes-hit-points',
        '{victim} {victim, select, many {go} other {goes}} from {hitPoints, plural, one {# hit point} other {# hit points}} to {left}.',
        { victim: victim.name, hitPoints: sheet.hitPoints, left: hitPoints },
      ),
    );
  if (hitPoints > 0) return true;
  finish(victim, false, msg('death-door', 'is at Death’s Door'));
  play.feat.door = { character: victim.character, ...door };
  return false;
}
