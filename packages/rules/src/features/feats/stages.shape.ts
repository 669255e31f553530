import { does } from '../../lib';
import type { BodySheet, Entrant, Score, Terms } from '../../model/records/feats';
import { type Attempt, checkSaid, checkScore, dieFor, finish, harm, say, sheetOf } from './attempt.effects';
import { FALLING, FEATS, type Peril } from './catalogue';
import { fall } from './formulas';
import { outcomeSaid, type Shape } from './shape';
import { harden, learn, SUITES, titled } from './sheets.effects';

export const STAGES: readonly Score[] = ['body', 'wit', 'agility', 'strength', 'stamina', 'animism'];

function stageOf({ progress }: Entrant): Score {
  return STAGES[progress] ?? 'body';
}

function perilOf(terms: Terms): Peril {
  return FEATS[terms.feat].peril ?? FALLING;
}

function bestOf(sheet: BodySheet) {
  const best = SUITES.Body.reduce((best, ability) => (sheet[ability] > sheet[best] ? ability : best));
  return { bestAbility: sheet[best], said: `${titled(best)} ${sheet[best]}` };
}

function plunge(attempt: Attempt): string {
  const { tx, feat, self } = attempt;
  const { difficulty } = feat.terms;
  const { name, saved, lost, how, wound } = perilOf(feat.terms);
  const { bestAbility, said } = bestOf(sheetOf(attempt));
  const roll = tx.die(20);
  const { damage, caught } = fall({ difficulty, bestAbility, roll });
  say(attempt, `Difficulty ${difficulty} + ${roll} − ${said}: ${damage || 'no'} damage.`, [
    { sides: 20, face: roll, fate: caught ? 'good' : 'bad' },
  ]);
  // Whoever does not catch hold is left as they fell.
  self.falling = !caught;
  if (!harm(attempt, self, damage, { cause: name, how, wound, narrator: null })) return outcomeSaid(self);
  say(attempt, harden(tx, self.character));
  if (!caught) finish(self, false, lost);
  else if (feat.terms.feat === 'fall') finish(self, true, saved);
  return `${self.name} ${caught ? saved : lost}`;
}

function advance(attempt: Attempt): string {
  const { tx, feat, self } = attempt;
  const { difficulty } = feat.terms;
  const { passed } = checkScore(attempt, stageOf(self));
  if (!passed && self.progress === 0) {
    finish(self, false, 'cannot make a start');
    return outcomeSaid(self);
  }
  if (
    !passed &&
    !checkScore(attempt, 'body', { meaning: ({ passed }) => (passed ? 'The slip is saved.' : '') }).passed
  ) {
    self.falling = true;
    return `${self.name} ${perilOf(feat.terms).begins} at stage ${self.progress + 1}`;
  }
  self.progress++;
  if (self.progress < difficulty) return `${does(self.name, 'passes')} stage ${self.progress} of ${difficulty}`;
  const { teaches } = FEATS[feat.terms.feat];
  if (teaches && !sheetOf(attempt).skills.includes(teaches)) {
    learn(tx, self.character, teaches);
    say(attempt, `${does(self.name, 'learns')} ${teaches}.`);
  }
  finish(self, true, feat.terms.feat === 'climb' ? 'reaches the top' : 'comes through');
  return outcomeSaid(self);
}

/** One check for each point of difficulty, with a fall behind every slip. */
export const stages: Shape = {
  setting: ({ difficulty }) => `Difficulty ${difficulty}`,
  prospect({ terms }, entrant, sheet) {
    if (entrant.falling) {
      const { said } = bestOf(sheet);
      const needs = `a d20 under ${said} to go on. The damage is difficulty ${terms.difficulty} + d20 − ${said}`;
      return { dice: [20], needs, verb: `Roll for ${perilOf(terms).name.toLowerCase()}`, stop: null };
    }
    const saving = entrant.progress > 0 ? `, or failing that ${checkSaid(sheet, 'body')}` : '';
    return { dice: [dieFor(stageOf(entrant))], needs: checkSaid(sheet, stageOf(entrant)) + saving, stop: 'Turn back' };
  },
  roll: (attempt) => (attempt.self.falling ? plunge(attempt) : advance(attempt)),
  gauge: ({ terms: { feat, difficulty } }, { progress, result }) => ({
    look: 'stages',
    value: progress,
    most: difficulty,
    said: result?.said ?? (feat === 'fall' ? 'is falling' : `${progress} of ${difficulty} stages`),
  }),
};
