import { does } from '../../lib';
import type { BodySheet, Entrant, Terms } from '../../model/records/feats';
import { type Attempt, type Checked, checkAgainst, checkSaid, checkScore, say, sheetOf } from './attempt.effects';
import { type Craft, mountOf } from './catalogue';
import type { Edges } from './formulas';
import { bodyOf, learn, ridesToLearn } from './sheets.effects';

// What riding, driving, skiing, rowing and sailing share, alone or in a race.

/** A rider’s Body check. A novice makes it at a disadvantage, and learns from each success. */
export function keepSeat(attempt: Attempt, purses: Edges[], meaning?: (checked: Checked) => string): Checked {
  const { tx, self } = attempt;
  const sheet = sheetOf(attempt);
  if (sheet.skills.includes('horsemanship')) return checkScore(attempt, 'body', { purses, meaning });
  say(attempt, `${does(self.name, 'has')} no horsemanship, and rides at a disadvantage.`);
  const checked = checkScore(attempt, 'body', { purses: [{ advantages: 0, disadvantages: 1 }, ...purses], meaning });
  if (!checked.passed) return checked;
  const rides = sheet.rides + 1;
  const learnt = rides >= ridesToLearn(sheet);
  tx.put({ ...sheet, rides: learnt ? 0 : rides });
  if (learnt) learn(tx, sheet.id, 'horsemanship');
  say(
    attempt,
    learnt
      ? `${does(self.name, 'learns')} horsemanship.`
      : `Good rides towards horsemanship: ${rides} of ${ridesToLearn(sheet)}.`,
  );
  return checked;
}

/** These checks earn rerolls, and so spend none. */
export function makeReady(attempt: Attempt, { edge, strain, rider }: Craft): void {
  const { self } = attempt;
  const earned = checkScore(attempt, edge, {
    purses: [],
    meaning: ({ passed }) => (passed ? 'An advantage.' : 'No advantage.'),
  });
  const meaning = ({ passed }: Checked) => (passed ? 'No disadvantage.' : 'A disadvantage.');
  const borne = rider ? keepSeat(attempt, [], meaning) : checkScore(attempt, strain, { purses: [], meaning });
  self.advantages += Number(earned.passed);
  self.disadvantages += Number(!borne.passed);
  self.readied = true;
}

export function readyingSaid(sheet: BodySheet, { edge, strain }: Craft): string {
  return `${checkSaid(sheet, edge)} for an advantage, and ${checkSaid(sheet, strain)} to avoid a disadvantage`;
}

function paceOf(terms: Terms, entrant: Entrant, sheet: BodySheet) {
  const mount = mountOf(terms);
  return mount ? { label: `The ${mount}’s Body`, body: entrant.mount } : { label: 'Body', body: bodyOf(sheet) };
}

export function checkPace(attempt: Attempt, meaning?: (checked: Checked) => string): Checked {
  const { label, body } = paceOf(attempt.feat.terms, attempt.self, sheetOf(attempt));
  return checkAgainst(attempt, label, 20, body, { meaning });
}

export function paceSaid(terms: Terms, entrant: Entrant, sheet: BodySheet): string {
  const { label, body } = paceOf(terms, entrant, sheet);
  return `a d20 at or under ${label.replace('The', 'the')} ${body}`;
}
