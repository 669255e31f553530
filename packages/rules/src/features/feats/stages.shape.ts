import { type Message, msg } from '../../lib';
import type { BodySheet, Entrant, Score, Terms } from '../../model/records/feats';
import { stockWords } from '../../state';
import { type Attempt, checkSaid, checkScore, dieFor, finish, harm, say, sheetOf } from './attempt.effects';
import { FALLING, FEATS, type Peril } from './catalogue';
import { fall } from './formulas';
import { didOf, outcomeSaid, type Shape } from './shape';
import { harden, learn, SKILL_NAMES, SUITES, scoreSaid } from './sheets.effects';

export const STAGES: readonly Score[] = ['body', 'wit', 'agility', 'strength', 'stamina', 'animism'];

function stageOf({ progress }: Entrant): Score {
  return STAGES[progress] ?? 'body';
}

function perilOf(terms: Terms): Peril {
  return FEATS[terms.feat].peril ?? FALLING;
}

function bestOf(sheet: BodySheet) {
  const best = SUITES.body.reduce((best, ability) => (sheet[ability] > sheet[best] ? ability : best));
  return { bestAbility: sheet[best], said: scoreSaid(best, sheet[best]) };
}

function plunge(attempt: Attempt): Message {
  const { tx, feat, self } = attempt;
  const { difficulty } = feat.terms;
  const { name, saved, lost, how, wound } = perilOf(feat.terms);
  const { bestAbility, said } = bestOf(sheetOf(attempt));
  const roll = tx.die(20);
  const { damage, caught } = fall({ difficulty, bestAbility, roll });
  say(
    attempt,
    damage
      ? msg('difficulty-damage', 'Difficulty {difficulty} + {roll} − {said}: {damage} damage.', {
          difficulty,
          roll,
          said,
          damage,
        })
      : msg('difficulty-no-damage', 'Difficulty {difficulty} + {roll} − {said}: no damage.', {
          difficulty,
          roll,
          said,
        }),
    [{ sides: 20, face: roll, fate: caught ? 'good' : 'bad' }],
  );
  // Whoever does not catch hold is left as they fell.
  self.falling = !caught;
  if (!harm(attempt, self, damage, { cause: name, how, wound: stockWords(tx.table, wound), narrator: null }))
    return outcomeSaid(self);
  say(attempt, harden(tx, self.character));
  if (!caught) finish(self, false, lost);
  else if (feat.terms.feat === 'fall') finish(self, true, saved);
  return didOf(self.name, caught ? saved : lost);
}

function advance(attempt: Attempt): Message {
  const { tx, feat, self } = attempt;
  const { difficulty } = feat.terms;
  const { passed } = checkScore(attempt, stageOf(self));
  if (!passed && self.progress === 0) {
    finish(self, false, msg('cannot-make-start', 'cannot make a start'));
    return outcomeSaid(self);
  }
  if (
    !passed &&
    !checkScore(attempt, 'body', { meaning: ({ passed }) => (passed ? msg('slip-saved', 'The slip is saved.') : null) })
      .passed
  ) {
    self.falling = true;
    const stage = self.progress + 1;
    return msg('stage', '{self} {begins} at stage {stage}', {
      self: self.name,
      begins: perilOf(feat.terms).begins,
      stage,
    });
  }
  self.progress++;
  if (self.progress < difficulty)
    return msg('passes-stage', '{self} {self, select, many {pass} other {passes}} stage {progress} of {difficulty}', {
      self: self.name,
      progress: self.progress,
      difficulty,
    });
  const { teaches } = FEATS[feat.terms.feat];
  if (teaches && !sheetOf(attempt).skills.includes(teaches)) {
    learn(tx, self.character, teaches);
    say(
      attempt,
      msg('learns', '{self} {self, select, many {learn} other {learns}} {name}.', {
        self: self.name,
        name: SKILL_NAMES[teaches],
      }),
    );
  }
  finish(
    self,
    true,
    feat.terms.feat === 'climb' ? msg('reaches-top', 'reaches the top') : msg('comes-through', 'comes through'),
  );
  return outcomeSaid(self);
}

/** One check for each point of difficulty, with a fall behind every slip. */
export const stages: Shape = {
  setting: ({ difficulty }) => msg('difficulty', 'Difficulty {difficulty}', { difficulty }),
  prospect({ terms }, entrant, sheet) {
    if (entrant.falling) {
      const { said } = bestOf(sheet);
      const needs = msg(
        'd20-under-go',
        'a d20 under {said} to go on. The damage is difficulty {difficulty} + d20 − {said}',
        { said, difficulty: terms.difficulty },
      );
      return { dice: [20], needs, verb: perilOf(terms).verb, stop: null };
    }
    const check = checkSaid(sheet, stageOf(entrant));
    const needs =
      entrant.progress > 0
        ? msg('failing', '{check}, or failing that {second}', { check, second: checkSaid(sheet, 'body') })
        : check;
    return { dice: [dieFor(stageOf(entrant))], needs, stop: msg('turn-back', 'Turn back') };
  },
  roll: (attempt) => (attempt.self.falling ? plunge(attempt) : advance(attempt)),
  gauge: ({ terms: { feat, difficulty } }, { progress, result }) => ({
    look: 'stages',
    value: progress,
    most: difficulty,
    said:
      result?.said ??
      (feat === 'fall'
        ? msg('falling', 'is falling')
        : msg('stages', '{progress} of {difficulty} stages', { progress, difficulty })),
  }),
};
