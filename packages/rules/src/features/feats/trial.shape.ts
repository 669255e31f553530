import { msg } from '../../lib';
import type { Score, Terms } from '../../model/records/feats';
import { type Attempt, type Checked, checkSaid, checkScore, dieFor, finish, sheetOf, tryDie } from './attempt.effects';
import { FEATS } from './catalogue';
import { checkPace, keepSeat, makeReady, paceSaid, readyingSaid } from './crafts';
import { outcomeSaid, type Shape } from './shape';
import { SCORE_NAMES } from './sheets.effects';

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
  setting: (terms) =>
    terms.feat === 'check'
      ? msg('check', 'A check of {name}', { name: SCORE_NAMES[terms.score] })
      : msg('one-attempt-each', 'One attempt each'),
  prospect({ terms }, entrant, sheet) {
    const { craft } = FEATS[terms.feat];
    if (craft && !craft.rider) {
      const needs = msg('then', '{readying}; then {pace}', {
        readying: readyingSaid(sheet, craft),
        pace: paceSaid(terms, entrant, sheet),
      });
      return { dice: [dieFor(craft.edge), dieFor(craft.strain), 20], needs };
    }
    const novice = craft && !sheet.skills.includes('horsemanship');
    const check = checkSaid(sheet, scoreTried(terms));
    const needs = novice
      ? msg('disadvantage-without-horsemanship', '{check}, at a disadvantage without horsemanship', { check })
      : check;
    return { dice: [dieFor(scoreTried(terms))], needs };
  },
  roll(attempt) {
    const { passed } = decisiveCheck(attempt);
    finish(attempt.self, passed, passed ? msg('succeeds', 'succeeds') : msg('fails', 'fails'));
    return outcomeSaid(attempt.self);
  },
  gauge: (_, { result }) => ({
    look: 'track',
    value: Number(result?.won ?? 0),
    most: 1,
    said: result?.said ?? msg('yet-try', 'yet to try'),
  }),
};

/** The one feat where a high roll is good. */
export const lift: Shape = {
  setting: ({ rating }) => msg('rating', 'Rating {rating}', { rating }),
  prospect({ terms: { rating } }, _, { strength }) {
    if (rating - strength > 6)
      return {
        dice: [20],
        needs: msg('1-d20-since', 'a 1 on a d20, since only a miracle takes Strength {strength} to {rating}', {
          strength,
          rating,
        }),
      };
    return {
      dice: [6],
      needs: msg('more-d6-take', '{max} or more on a d6, to take Strength {strength} to {rating}', {
        max: Math.max(1, rating - strength),
        strength,
        rating,
      }),
    };
  },
  roll(attempt) {
    const { self, feat } = attempt;
    const { rating } = feat.terms;
    const { strength } = sheetOf(attempt);
    if (rating - strength > 6) {
      const { passed, tell } = tryDie(attempt, 20, (face) => face === 1);
      tell(
        passed
          ? msg(
              'no-d6-could',
              'No d6 could take Strength {strength} to {rating}. Only a 1 is a miracle, and here it is.',
              { strength, rating },
            )
          : msg('no-d6-could-take', 'No d6 could take Strength {strength} to {rating}. Only a 1 is a miracle.', {
              strength,
              rating,
            }),
      );
      self.progress = passed ? rating : strength;
      finish(self, passed, passed ? msg('succeeds-miracle', 'succeeds by a miracle') : msg('fails', 'fails'));
    } else {
      const { face, passed, tell } = tryDie(attempt, 6, (face) => strength + face >= rating);
      self.progress = strength + face;
      tell(
        passed
          ? msg('strength-which-reaches', 'Strength {strength} + {face} = {progress}, which reaches {rating}.', {
              strength,
              face,
              progress: self.progress,
              rating,
            })
          : msg('strength-which-falls', 'Strength {strength} + {face} = {progress}, which falls short of {rating}.', {
              strength,
              face,
              progress: self.progress,
              rating,
            }),
      );
      finish(self, passed, passed ? msg('succeeds', 'succeeds') : msg('fails', 'fails'));
    }
    return outcomeSaid(self);
  },
  gauge: ({ terms: { rating } }, { progress }) => ({
    look: 'track',
    value: progress,
    most: rating,
    said: msg('of', '{progress} of {rating}', { progress, rating }),
  }),
};
