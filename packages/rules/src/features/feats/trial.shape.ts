import type { Score, Terms } from '../../model/records/feats';
import { type Attempt, type Checked, checkSaid, checkScore, dieFor, finish, sheetOf, tryDie } from './attempt.effects';
import { FEATS } from './catalogue';
import { checkPace, keepSeat, makeReady, paceSaid, readyingSaid } from './crafts';
import { outcomeSaid, type Shape } from './shape';
import { titled } from './sheets.effects';

function scoreTried(terms: Terms): Score {
  return terms.feat === 'check' ? terms.score : 'body';
}

function decisiveCheck(attempt: Attempt): Checked {
  const { terms } = attempt.feat;
  const { craft } = FEATS[terms.feat];
  if (!craft) return checkScore(attempt, scoreTried(terms));
  if (craft.rider) return keepSeat(attempt, [attempt.self]);
  makeReady(attempt, craft);
  return checkPace(attempt);
}

/** One check, after two preliminary checks if the feat is a craft. */
export const trial: Shape = {
  setting: (terms) => (terms.feat === 'check' ? `A check of ${titled(terms.score)}` : 'One attempt each'),
  prospect({ terms }, entrant, sheet) {
    const { craft } = FEATS[terms.feat];
    if (craft && !craft.rider) {
      const needs = `${readyingSaid(sheet, craft)}; then ${paceSaid(terms, entrant, sheet)}`;
      return { dice: [dieFor(craft.edge), dieFor(craft.strain), 20], needs };
    }
    const novice = craft && !sheet.skills.includes('horsemanship');
    const needs = checkSaid(sheet, scoreTried(terms)) + (novice ? ', at a disadvantage without horsemanship' : '');
    return { dice: [dieFor(scoreTried(terms))], needs };
  },
  roll(attempt) {
    const { passed } = decisiveCheck(attempt);
    finish(attempt.self, passed, passed ? 'succeeds' : 'fails');
    return outcomeSaid(attempt.self);
  },
  gauge: (_, { result }) => ({
    look: 'track',
    value: Number(result?.won ?? 0),
    most: 1,
    said: result?.said ?? 'yet to try',
  }),
};

/** The one feat where a high roll is good. */
export const lift: Shape = {
  setting: ({ rating }) => `Rating ${rating}`,
  prospect({ terms: { rating } }, _, { strength }) {
    if (rating - strength > 6)
      return { dice: [20], needs: `a 1 on a d20, since only a miracle takes Strength ${strength} to ${rating}` };
    return {
      dice: [6],
      needs: `${Math.max(1, rating - strength)} or more on a d6, to take Strength ${strength} to ${rating}`,
    };
  },
  roll(attempt) {
    const { self, feat } = attempt;
    const { rating } = feat.terms;
    const { strength } = sheetOf(attempt);
    if (rating - strength > 6) {
      const { passed, tell } = tryDie(attempt, 20, (face) => face === 1);
      tell(
        `No d6 could take Strength ${strength} to ${rating}. Only a 1 is a miracle${passed ? ', and here it is' : ''}.`,
      );
      self.progress = passed ? rating : strength;
      finish(self, passed, passed ? 'succeeds by a miracle' : 'fails');
    } else {
      const { face, passed, tell } = tryDie(attempt, 6, (face) => strength + face >= rating);
      self.progress = strength + face;
      tell(
        `Strength ${strength} + ${face} = ${self.progress}, which ${passed ? 'reaches' : 'falls short of'} ${rating}.`,
      );
      finish(self, passed, passed ? 'succeeds' : 'fails');
    }
    return outcomeSaid(self);
  },
  gauge: ({ terms: { rating } }, { progress }) => ({
    look: 'track',
    value: progress,
    most: rating,
    said: `${progress} of ${rating}`,
  }),
};
