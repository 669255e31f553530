import { type Message, msg, signed } from '../../lib';
import type { BodySheet, Entrant, Feat, Terms } from '../../model/records/feats';
import { checkSaid, checkScore, finish, passesCheck, say, sheetOf, tryDie } from './attempt.effects';
import { GROUND_DIVISORS, jumpFeet, LONGEST_MARCH, marchMiles, measured } from './formulas';
import { outcomeSaid, type Shape } from './shape';
import { bodyOf, spiritOf } from './sheets.effects';

export const GROUNDS: Record<Terms['ground'], Message> = {
  road: msg('road', 'A road'),
  easy: msg('easy-track', 'An easy track'),
  rough: msg('rough-track', 'A rough track'),
  broken: msg('broken-ground', 'Broken ground'),
  rugged: msg('rugged-ground', 'Rugged ground'),
};

const miles = (count: number) => msg('miles', '{count, plural, one {# mile} other {# miles}}', { count });
const feet = (count: number) => msg('feet', '{count, plural, one {# foot} other {# feet}}', { count });

/** Everyone is measured on one scale, which stretches for whoever outruns it. */
function measuredIn(unit: (count: number) => Message, usual: (terms: Terms) => number): Shape['gauge'] {
  return ({ terms, entrants }: Feat, { progress }: Entrant) => ({
    look: 'track',
    value: progress,
    most: Math.max(usual(terms), ...entrants.map((entrant) => entrant.progress)),
    said: unit(progress),
  });
}

function marcher(sheet: BodySheet) {
  const scores = { body: bodyOf(sheet), spirit: spiritOf(sheet), mania: sheet.discord + sheet.rout };
  return {
    scores,
    said: msg('body-spirit-mania', 'Body {body} + Spirit {spirit} + mania {mania}', {
      body: scores.body,
      spirit: scores.spirit,
      mania: scores.mania,
    }),
  };
}

function goingSaid({ ground }: Terms): Message {
  const divisor = GROUND_DIVISORS[ground];
  return divisor > 1
    ? msg('most-divided-ground', 'at most {most}, divided by {divisor} for the ground', {
        most: LONGEST_MARCH,
        divisor,
      })
    : msg('most', 'at most {most}', { most: LONGEST_MARCH });
}

export const march: Shape = {
  setting: ({ ground }) => GROUNDS[ground],
  prospect: ({ terms }, _, sheet) => ({
    dice: [20],
    needs: msg('low-roll-miles', 'a low roll, for the miles are {said} − d20, {going}', {
      said: marcher(sheet).said,
      going: goingSaid(terms),
    }),
  }),
  roll(attempt) {
    const { tx, feat, self } = attempt;
    const { scores, said } = marcher(sheetOf(attempt));
    const roll = tx.die(20);
    self.progress = marchMiles({ ...scores, roll, ground: feat.terms.ground });
    say(
      attempt,
      msg('said-roll-goingsaid', '{said} − {roll}, {going}: {miles}.', {
        said,
        roll,
        going: goingSaid(feat.terms),
        miles: miles(self.progress),
      }),
      [{ sides: 20, face: roll, fate: 'plain' }],
    );
    finish(self, self.progress > 0, msg('marches', 'marches {miles}', { miles: miles(self.progress) }));
    return outcomeSaid(self);
  },
  gauge: measuredIn(miles, () => LONGEST_MARCH),
};

export function endRun(runner: Entrant): void {
  finish(runner, runner.progress > 0, msg('runs', 'runs {miles}', { miles: miles(runner.progress) }));
}

export const run: Shape = {
  setting: () => msg('dawn-dusk', 'From dawn to dusk'),
  prospect(_, { rolls, progress }, sheet) {
    if (rolls > 0) {
      const needs = msg('whose-margin-added', '{check}, whose margin is added for better or worse', {
        check: checkSaid(sheet, 'animism'),
      });
      return {
        dice: [6],
        needs,
        verb: msg('dare-heroic-run', 'Dare a heroic run'),
        stop: msg('stop', 'Stop at {miles}', { miles: miles(progress) }),
      };
    }
    const checks = [checkSaid(sheet, 'strength'), checkSaid(sheet, 'agility')];
    return {
      dice: [6, 6],
      needs: msg('whose-margins-added', '{checks}, whose margins are added to {miles}', {
        checks,
        miles: miles(3 * sheet.stamina),
      }),
    };
  },
  roll(attempt) {
    const { self } = attempt;
    const { stamina } = sheetOf(attempt);
    const heroic = self.rolls > 0;
    const checks = heroic
      ? [checkScore(attempt, 'animism')]
      : [checkScore(attempt, 'strength'), checkScore(attempt, 'agility')];
    const base = heroic ? miles(self.progress) : msg('3-stamina', '3 × Stamina {stamina}', { stamina });
    self.progress = measured(checks.reduce((sum, { margin }) => sum + margin, heroic ? self.progress : 3 * stamina));
    const margins = checks.map(({ margin }) => signed(margin));
    say(
      attempt,
      msg('base-margins-miles', '{base}, {margins}: {miles}.', { base, margins, miles: miles(self.progress) }),
    );
    if (!heroic && checks.every(({ passed }) => passed))
      return msg('run-may-dare', '{self} {self, select, many {have} other {has}} run {miles}, and may dare more', {
        self: self.name,
        miles: miles(self.progress),
      });
    endRun(self);
    return outcomeSaid(self);
  },
  gauge: measuredIn(miles, () => 26),
};

export const jump: Shape = {
  setting: ({ running, gap }) =>
    running
      ? gap
        ? msg('running-over', 'Running, over {feet}', { feet: feet(gap) })
        : msg('running', 'Running')
      : gap
        ? msg('standing-over', 'Standing, over {feet}', { feet: feet(gap) })
        : msg('standing', 'Standing'),
  prospect({ terms: { running, gap } }, _, sheet) {
    const sum = running
      ? msg('body-plus-margin', 'Body {body} plus the margin', { body: bodyOf(sheet) })
      : msg('body-plus-margin-halved', 'Body {body} plus the margin, halved', { body: bodyOf(sheet) });
    return {
      dice: [20],
      needs: gap
        ? msg('low-roll-jump', 'a low roll, for the jump is {sum}, and the gap is {feet}', { sum, feet: feet(gap) })
        : msg('a-low-roll-for-the', 'a low roll, for the jump is {sum}', { sum }),
    };
  },
  roll(attempt) {
    const { self, feat } = attempt;
    const { running, gap } = feat.terms;
    const body = bodyOf(sheetOf(attempt));
    const reach = (roll: number) => jumpFeet({ body, roll, running });
    const clears = (roll: number) => roll === 1 || (roll < 20 && reach(roll) >= gap);
    const { face, passed, tell } = tryDie(attempt, 20, gap ? clears : (roll) => passesCheck(20, body, roll));
    tell(
      running
        ? msg('body-margin', 'Body {body} and a margin of {amount}: {feet}.', {
            body,
            amount: signed(body - face),
            feet: feet(reach(face)),
          })
        : msg('body-margin-halved', 'Body {body} and a margin of {amount}, halved from standing: {feet}.', {
            body,
            amount: signed(body - face),
            feet: feet(reach(face)),
          }),
    );
    self.progress = reach(face);
    if (gap && passed !== self.progress >= gap) {
      say(
        attempt,
        passed ? msg('but-1-always', 'But a 1 always clears.') : msg('but-20-always', 'But a 20 always fails.'),
      );
      self.progress = passed ? gap : gap - 1;
    }
    if (gap) finish(self, passed, passed ? msg('clears-gap', 'clears the gap') : msg('falls-short', 'falls short'));
    else finish(self, self.progress > 0, msg('jumps', 'jumps {feet}', { feet: feet(self.progress) }));
    return outcomeSaid(self);
  },
  gauge: measuredIn(feet, ({ running, gap }) => Math.max(running ? 30 : 15, Math.ceil(gap * 1.25))),
};
