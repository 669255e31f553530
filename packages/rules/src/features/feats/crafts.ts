import { type Message, msg } from '../../lib';
import type { BodySheet, Entrant, Terms } from '../../model/records/feats';
import {
  type Attempt,
  type Checked,
  checkAgainst,
  checkSaid,
  checkScore,
  rollUnder,
  say,
  sheetOf,
} from './attempt.effects';
import { type Craft, mountOf } from './catalogue';
import type { Edges } from './formulas';
import { bodyOf, learn, ridesToLearn, SCORE_NAMES } from './sheets.effects';

// What riding, driving, skiing, rowing and sailing share, alone or in a race.

/** A rider’s Body check. A novice makes it at a disadvantage, and learns from each success. */
export function keepSeat(attempt: Attempt, purses: Edges[], meaning?: (checked: Checked) => Message): Checked {
  const { tx, self } = attempt;
  const sheet = sheetOf(attempt);
  if (sheet.skills.includes('horsemanship')) return checkScore(attempt, 'body', { purses, meaning });
  say(
    attempt,
    msg(
      'no-horsemanship-rides',
      '{self} {self, select, many {have} other {has}} no horsemanship, and rides at a disadvantage.',
      { self: self.name },
    ),
  );
  const checked = checkScore(attempt, 'body', { purses: [{ advantages: 0, disadvantages: 1 }, ...purses], meaning });
  if (!checked.passed) return checked;
  const rides = sheet.rides + 1;
  const learnt = rides >= ridesToLearn(sheet);
  tx.put({ ...sheet, rides: learnt ? 0 : rides });
  if (learnt) learn(tx, sheet.id, 'horsemanship');
  say(
    attempt,
    learnt
      ? msg('learns-horsemanship', '{self} {self, select, many {learn} other {learns}} horsemanship.', {
          self: self.name,
        })
      : msg('good-rides-towards', 'Good rides towards horsemanship: {rides} of {ridesToLearn}.', {
          rides,
          ridesToLearn: ridesToLearn(sheet),
        }),
  );
  return checked;
}

/** These checks earn rerolls, and so spend none. */
export function makeReady(attempt: Attempt, { edge, strain, rider }: Craft): void {
  const { self } = attempt;
  const earned = checkScore(attempt, edge, {
    purses: [],
    meaning: ({ passed }) => (passed ? msg('advantage', 'An advantage.') : msg('no-advantage', 'No advantage.')),
  });
  const meaning = ({ passed }: Checked) =>
    passed ? msg('no-disadvantage', 'No disadvantage.') : msg('disadvantage', 'A disadvantage.');
  const borne = rider ? keepSeat(attempt, [], meaning) : checkScore(attempt, strain, { purses: [], meaning });
  self.advantages += Number(earned.passed);
  self.disadvantages += Number(!borne.passed);
  self.readied = true;
}

export function readyingSaid(sheet: BodySheet, { edge, strain }: Craft): Message {
  return msg('advantage-avoid-disadvantage', '{edge} for an advantage, and {strain} to avoid a disadvantage', {
    edge: checkSaid(sheet, edge),
    strain: checkSaid(sheet, strain),
  });
}

function paceOf(terms: Terms, entrant: Entrant, sheet: BodySheet) {
  const mount = mountOf(terms);
  return mount
    ? {
        label: mount === 'horse' ? msg('horse-body', 'The horse’s Body') : msg('team-body', 'The team’s Body'),
        body: entrant.mount,
      }
    : { label: SCORE_NAMES.body, body: bodyOf(sheet) };
}

export function checkPace(attempt: Attempt, meaning?: (checked: Checked) => Message): Checked {
  const { label, body } = paceOf(attempt.feat.terms, attempt.self, sheetOf(attempt));
  return checkAgainst(attempt, label, 20, body, { meaning });
}

export function paceSaid(terms: Terms, entrant: Entrant, sheet: BodySheet): Message {
  const [mount, { label, body }] = [mountOf(terms), paceOf(terms, entrant, sheet)];
  return rollUnder(
    20,
    mount
      ? mount === 'horse'
        ? msg('the-horse-s-body', 'the horse’s Body')
        : msg('the-team-s-body', 'the team’s Body')
      : label,
    body,
  );
}
