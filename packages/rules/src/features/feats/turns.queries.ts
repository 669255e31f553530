import { need, type Table } from '../../engine';
import { type Message, msg } from '../../lib';
import type { Gauge } from '../../model';
import type { BodySheet, Entrant, Feat, Skill, Terms } from '../../model/records/feats';
import { type Attempt, checkSaid, checkScore, dieFor, finish, sheetOf } from './attempt.effects';
import { blows } from './blows.shape';
import { FEATS, preliminariesOf } from './catalogue';
import { makeReady, readyingSaid } from './crafts';
import { jump, march, run } from './distance.shape';
import { outcomeSaid, type Prospect, type Shape } from './shape';
import type { ShapeId } from './shape-ids';
import { shapeIdOf } from './shape-ids';
import { learn, SKILL_NAMES } from './sheets.effects';
import { stages } from './stages.shape';
import { stalk } from './stalk.shape';
import { track } from './track.shape';
import { lift, trial } from './trial.shape';

const SHAPES: Record<ShapeId, Shape> = { trial, lift, track, stages, march, run, jump, stalk, blows };

/** The most that a gauge can hold. */
const LONGEST_GAUGE = 100_000;

export function shapeOf(terms: Terms): Shape {
  return SHAPES[shapeIdOf(terms)];
}

function lessonFor({ terms }: Feat, { rolls }: Entrant, sheet: BodySheet): Skill | null {
  const { learns } = FEATS[terms.feat];
  return learns && rolls === 0 && !sheet.skills.includes(learns) ? learns : null;
}

export function prospectOf(table: Table, feat: Feat, entrant: Entrant): Required<Prospect> {
  const sheet = need(table, 'bodySheet', entrant.character);
  const usual = { verb: FEATS[feat.terms.feat].verb, stop: msg('give-up', 'Give up') };
  const craft = entrant.readied ? null : preliminariesOf(feat.terms);
  if (craft)
    return {
      ...usual,
      verb: msg('make-ready', 'Make ready'),
      dice: [dieFor(craft.edge), dieFor(craft.strain)],
      needs: readyingSaid(sheet, craft),
    };
  const skill = lessonFor(feat, entrant, sheet);
  if (skill)
    return {
      ...usual,
      verb: msg('learn', 'Learn {name}', { name: SKILL_NAMES[skill] }),
      dice: [6],
      needs: msg('to-learn', '{check} to learn {name}', {
        check: checkSaid(sheet, 'knit'),
        name: SKILL_NAMES[skill],
      }),
    };
  return { ...usual, ...shapeOf(feat.terms).prospect(feat, entrant, sheet) };
}

/** Makes the roll that `prospectOf` describes, and returns the deed’s title. */
export function takeTurn(attempt: Attempt): Message {
  const { tx, feat, self } = attempt;
  if (!self.readied) {
    const craft = preliminariesOf(feat.terms);
    if (craft) makeReady(attempt, craft);
    self.readied = true;
    return msg('makes-ready', '{self} {self, select, many {make} other {makes}} ready', { self: self.name });
  }
  const skill = lessonFor(feat, self, sheetOf(attempt));
  if (skill && checkScore(attempt, 'knit').passed) {
    learn(tx, self.character, skill);
    return msg('self-learns-name', '{self} {self, select, many {learn} other {learns}} {name}', {
      self: self.name,
      name: SKILL_NAMES[skill],
    });
  }
  if (skill) {
    finish(self, false, msg('fails-learn', 'fails to learn {name}', { name: SKILL_NAMES[skill] }));
    return outcomeSaid(self);
  }
  const title = shapeOf(feat.terms).roll(attempt);
  self.rolls++;
  return title;
}

/** One for each entrant, in their order. */
export function gaugesOf(table: Table, feat: Feat): Gauge[] {
  return feat.entrants.map((entrant) => {
    const gauge = shapeOf(feat.terms).gauge(feat, entrant, table);
    return { ...gauge, label: entrant.name, most: Math.max(1, Math.min(LONGEST_GAUGE, gauge.most)) };
  });
}
