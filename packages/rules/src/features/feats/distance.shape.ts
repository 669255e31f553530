import { counted, does, signed } from '../../lib';
import type { BodySheet, Entrant, Feat, Terms } from '../../model/records/feats';
import { checkSaid, checkScore, finish, passesCheck, say, sheetOf, tryDie } from './attempt.effects';
import { GROUND_DIVISORS, jumpFeet, LONGEST_MARCH, marchMiles, measured } from './formulas';
import { outcomeSaid, type Shape } from './shape';
import { bodyOf, spiritOf } from './sheets.effects';

export const GROUNDS: Record<Terms['ground'], string> = {
  road: 'A road',
  easy: 'An easy track',
  rough: 'A rough track',
  broken: 'Broken ground',
  rugged: 'Rugged ground',
};

const miles = (count: number) => counted(count, 'mile');
const feet = (count: number) => counted(count, 'foot', 'feet');

/** Everyone is measured on one scale, which stretches for whoever outruns it. */
function measuredIn(unit: (count: number) => string, usual: (terms: Terms) => number): Shape['gauge'] {
  return ({ terms, entrants }: Feat, { progress }: Entrant) => ({
    look: 'track',
    value: progress,
    most: Math.max(usual(terms), ...entrants.map((entrant) => entrant.progress)),
    said: unit(progress),
  });
}

function marcher(sheet: BodySheet) {
  const scores = { body: bodyOf(sheet), spirit: spiritOf(sheet), mania: sheet.discord + sheet.rout };
  return { scores, said: `Body ${scores.body} + Spirit ${scores.spirit} + mania ${scores.mania}` };
}

function goingSaid({ ground }: Terms): string {
  const divisor = GROUND_DIVISORS[ground];
  return `at most ${LONGEST_MARCH}${divisor > 1 ? `, divided by ${divisor} for the ground` : ''}`;
}

export const march: Shape = {
  setting: ({ ground }) => GROUNDS[ground],
  prospect: ({ terms }, _, sheet) => ({
    dice: [20],
    needs: `a low roll, for the miles are ${marcher(sheet).said} − d20, ${goingSaid(terms)}`,
  }),
  roll(attempt) {
    const { tx, feat, self } = attempt;
    const { scores, said } = marcher(sheetOf(attempt));
    const roll = tx.die(20);
    self.progress = marchMiles({ ...scores, roll, ground: feat.terms.ground });
    say(attempt, `${said} − ${roll}, ${goingSaid(feat.terms)}: ${miles(self.progress)}.`, [
      { sides: 20, face: roll, fate: 'plain' },
    ]);
    finish(self, self.progress > 0, `marches ${miles(self.progress)}`);
    return outcomeSaid(self);
  },
  gauge: measuredIn(miles, () => LONGEST_MARCH),
};

export function endRun(runner: Entrant): void {
  finish(runner, runner.progress > 0, `runs ${miles(runner.progress)}`);
}

export const run: Shape = {
  setting: () => 'From dawn to dusk',
  prospect(_, { rolls, progress }, sheet) {
    if (rolls > 0) {
      const needs = `${checkSaid(sheet, 'animism')}, whose margin is added for better or worse`;
      return { dice: [6], needs, verb: 'Dare a heroic run', stop: `Stop at ${miles(progress)}` };
    }
    const checks = `${checkSaid(sheet, 'strength')} and ${checkSaid(sheet, 'agility')}`;
    return { dice: [6, 6], needs: `${checks}, whose margins are added to ${miles(3 * sheet.stamina)}` };
  },
  roll(attempt) {
    const { self } = attempt;
    const { stamina } = sheetOf(attempt);
    const heroic = self.rolls > 0;
    const checks = heroic
      ? [checkScore(attempt, 'animism')]
      : [checkScore(attempt, 'strength'), checkScore(attempt, 'agility')];
    const base = heroic ? miles(self.progress) : `3 × Stamina ${stamina}`;
    self.progress = measured(checks.reduce((sum, { margin }) => sum + margin, heroic ? self.progress : 3 * stamina));
    say(attempt, `${base}, ${checks.map(({ margin }) => signed(margin)).join(' and ')}: ${miles(self.progress)}.`);
    if (!heroic && checks.every(({ passed }) => passed))
      return `${does(self.name, 'has')} run ${miles(self.progress)}, and may dare more`;
    endRun(self);
    return outcomeSaid(self);
  },
  gauge: measuredIn(miles, () => 26),
};

export const jump: Shape = {
  setting: ({ running, gap }) => `${running ? 'Running' : 'Standing'}${gap ? `, over ${feet(gap)}` : ''}`,
  prospect({ terms: { running, gap } }, _, sheet) {
    const sum = `Body ${bodyOf(sheet)} plus the margin${running ? '' : ', halved'}`;
    return { dice: [20], needs: `a low roll, for the jump is ${sum}${gap ? `, and the gap is ${feet(gap)}` : ''}` };
  },
  roll(attempt) {
    const { self, feat } = attempt;
    const { running, gap } = feat.terms;
    const body = bodyOf(sheetOf(attempt));
    const reach = (roll: number) => jumpFeet({ body, roll, running });
    const clears = (roll: number) => roll === 1 || (roll < 20 && reach(roll) >= gap);
    const { face, passed, tell } = tryDie(attempt, 20, gap ? clears : (roll) => passesCheck(20, body, roll));
    tell(
      `Body ${body} and a margin of ${signed(body - face)}${running ? '' : ', halved from standing'}: ${feet(reach(face))}.`,
    );
    self.progress = reach(face);
    if (gap && passed !== self.progress >= gap) {
      say(attempt, passed ? 'But a 1 always clears.' : 'But a 20 always fails.');
      self.progress = passed ? gap : gap - 1;
    }
    if (gap) finish(self, passed, passed ? 'clears the gap' : 'falls short');
    else finish(self, self.progress > 0, `jumps ${feet(self.progress)}`);
    return outcomeSaid(self);
  },
  gauge: measuredIn(feet, ({ running, gap }) => Math.max(running ? 30 : 15, Math.ceil(gap * 1.25))),
};
