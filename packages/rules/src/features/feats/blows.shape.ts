import { need, type Table } from '../../engine';
import { listOf, type Message, msg, series } from '../../lib';
import type { Entrant, Feat, Sum, Terms } from '../../model/records/feats';
import { stockWords } from '../../state';
import { armourOf, BARE_HANDS, weaponOf } from './armoury.queries';
import { type Attempt, checkSaid, checkScore, finish, harm, say } from './attempt.effects';
import { stillIn } from './awaited.queries';
import { FEATS } from './catalogue';
import { blowDamage, type Edges, shortfall } from './formulas';
import { outcomeSaid, type Shape } from './shape';
import { fullHealth, SCORE_NAMES } from './sheets.effects';

export const COVERS: Record<Terms['cover'], Edges & { name: Message; setting: Message }> = {
  still: {
    name: msg('still-open', 'Still, in the open'),
    setting: msg('target-still-open', 'The target is still, in the open'),
    advantages: 1,
    disadvantages: 0,
  },
  moving: {
    name: msg('coming-going', 'Coming or going'),
    setting: msg('target-coming-going', 'The target is coming or going'),
    advantages: 0,
    disadvantages: 0,
  },
  covered: {
    name: msg('dodging-cover', 'Dodging, or in cover'),
    setting: msg('target-dodging-cover', 'The target is dodging, or in cover'),
    advantages: 0,
    disadvantages: 1,
  },
};

/** With nobody on the other side, the mark is a thing. */
function atAThing({ entrants }: Feat): boolean {
  return !entrants.some(({ foe }) => foe);
}

function isExchange(feat: Feat): boolean {
  return feat.terms.mutual && !atAThing(feat);
}

export function targetsOf(feat: Feat, striker: Entrant): Entrant[] {
  return stillIn(feat).filter(({ foe }) => foe !== striker.foe);
}

/** Knit can be held back only hand to hand, by someone who has a blow to take it from. */
export function mayGuard(feat: Feat): boolean {
  return feat.terms.feat === 'wield' && isExchange(feat);
}

function guardOf(table: Table, { character, guard }: Entrant): number {
  return Math.min(guard, need(table, 'bodySheet', character).knit);
}

/** What a hit would do. `wobble` is the amount by which a hurler missed the Knit check. */
export function blowOf(table: Table, feat: Feat, striker: Entrant, target: Entrant | undefined, wobble = 0): Sum {
  const sheet = need(table, 'bodySheet', striker.character);
  const victim = target && need(table, 'bodySheet', target.character);
  const strung = FEATS[feat.terms.feat].missile === 'string';
  const weapon = strung ? BARE_HANDS : weaponOf(table, sheet);
  const { strength } = sheet;
  const knit = strung ? 0 : sheet.knit;
  const held = guardOf(table, striker);
  const ambush = striker.ambush && striker.ambush.rival === target?.character ? striker.ambush.damage : 0;
  const armour = victim ? armourOf(table, victim) : 0;
  const guard = target ? guardOf(table, target) : 0;
  const agility = victim?.agility ?? 0;
  const parts = [
    { label: SCORE_NAMES.knit, value: knit },
    { label: weapon.name, value: weapon.damage },
    { label: msg('ambush', 'ambush'), value: ambush },
    { label: msg('held-back', 'held back'), value: -held },
    { label: msg('too-heavy', 'too heavy'), value: -shortfall(strength, weapon.strength) },
    { label: msg('bad-spin', 'bad spin'), value: -wobble },
    { label: msg('armour', 'armour'), value: -armour },
    { label: msg('guard', 'guard'), value: -guard },
    { label: SCORE_NAMES.agility, value: -agility },
  ];
  const total = blowDamage({
    strength,
    knit: knit - held,
    weaponDamage: weapon.damage + ambush - wobble,
    weaponStrength: weapon.strength,
    armour: armour + guard,
    agility,
  });
  return {
    parts: [{ label: SCORE_NAMES.strength, value: strength }, ...parts.filter(({ value }) => value !== 0)],
    total,
  };
}

function sumSaid({ parts, total }: Sum): Message {
  const sum = series(
    parts.flatMap(({ label, value }, place) => [place > 0 && (value < 0 ? '−' : '+'), label, `${Math.abs(value)}`]),
  );
  return total
    ? msg('damage', '{sum}: {total} damage.', { sum, total })
    : msg('no-damage', '{sum}: no damage.', { sum });
}

function strike(attempt: Attempt, target: Entrant | undefined): Message {
  const { tx, feat, self } = attempt;
  const { missile } = FEATS[feat.terms.feat];
  const mark = target?.name ?? msg('mark', 'the mark');
  const purses = missile ? [{ ...COVERS[feat.terms.cover] }, self] : [self];
  feat.blow = null;
  if (!checkScore(attempt, 'body', { purses }).passed)
    return msg('misses', '{self} {self, select, many {miss} other {misses}} {mark}', { self: self.name, mark });
  const wobble = missile === 'spin' ? Math.max(0, -checkScore(attempt, 'knit').margin) : 0;
  feat.blow = blowOf(tx.table, feat, self, target, wobble);
  const { total } = feat.blow;
  say(attempt, sumSaid(feat.blow));
  if (target) {
    const { name, seat } = need(tx.table, 'character', self.character);
    harm(attempt, target, total, {
      cause: name,
      how: msg('slain-by', 'slain by {name}', { name }),
      wound: stockWords(tx.table, 'woundedBy', { name }),
      narrator: seat,
    });
  }
  return total
    ? msg('hits', '{self} {self, select, many {hit} other {hits}} {mark} for {total}', { self: self.name, mark, total })
    : msg('hits-no-effect', '{self} {self, select, many {hit} other {hits}} {mark}, to no effect', {
        self: self.name,
        mark,
      });
}

/** Blows go by turns. If both sides strike they go on until one is left, and otherwise each attacker has one. */
export const blows: Shape = {
  setting({ feat, mutual, mounted, cover }) {
    if (FEATS[feat].missile) return COVERS[cover].setting;
    return mutual
      ? mounted
        ? msg('both-sides-strike', 'Both sides strike, on horseback')
        : msg('both-sides-strike-2', 'Both sides strike')
      : mounted
        ? msg('only-one-side', 'Only one side strikes, on horseback')
        : msg('only-one-side-strikes', 'Only one side strikes');
  },
  prospect(feat, _, sheet) {
    const { missile } = FEATS[feat.terms.feat];
    const cover = missile && feat.terms.cover;
    const hit =
      cover === 'still'
        ? msg('hit-advantage-still', '{check} to hit, with an advantage for a still target', {
            check: checkSaid(sheet, 'body'),
          })
        : cover === 'covered'
          ? msg('hit-disadvantage-cover', '{check} to hit, at a disadvantage for cover', {
              check: checkSaid(sheet, 'body'),
            })
          : msg('hit', '{check} to hit', { check: checkSaid(sheet, 'body') });
    const stop = isExchange(feat) ? msg('yield', 'Yield') : msg('hold-back', 'Hold back');
    if (missile !== 'spin') return { dice: [20], needs: hit, stop };
    return {
      dice: [20, 6],
      needs: msg('full-damage', '{hit}, and {check} for the full damage', {
        hit,
        check: checkSaid(sheet, 'knit'),
      }),
      stop,
    };
  },
  roll(attempt) {
    const { feat, self } = attempt;
    const target = targetsOf(feat, self).find(({ character }) => character === attempt.target);
    const title = strike(attempt, target);
    self.ambush = null;
    self.guarded = 0;
    if (target) target.guarded = Math.max(target.guarded, target.guard);
    if (!isExchange(feat))
      finish(
        self,
        feat.blow !== null,
        feat.blow ? msg('hits-for', 'hits for {total}', { total: feat.blow.total }) : msg('misses-2', 'misses'),
      );
    return title;
  },
  judge({ feat }) {
    const left = stillIn(feat);
    const names = (entrants: Entrant[]) => entrants.map(({ name }) => name);
    const attacking = left.some(({ foe }) => !foe);
    if (attacking && (atAThing(feat) || left.some(({ foe }) => foe))) return null;
    for (const entrant of left)
      finish(
        entrant,
        true,
        isExchange(feat) ? msg('holds-field', 'holds the field') : msg('still-stands', 'still stands'),
      );
    if (isExchange(feat))
      return left.length
        ? msg('holds-the-field', '{names} {names, select, many {hold} other {holds}} the field', { names: names(left) })
        : msg('nobody-holds-field', 'Nobody holds the field');
    return listOf(feat.entrants.map(outcomeSaid));
  },
  gauge(_, { character }, table) {
    const sheet = table.bodySheet.get(character);
    if (!sheet) return { look: 'bar', value: 0, most: 1, said: msg('gone', 'gone') };
    const most = fullHealth(sheet);
    return {
      look: 'bar',
      value: sheet.hitPoints,
      most,
      said: msg('hit-points', '{hitPoints} of {most} hit points', { hitPoints: sheet.hitPoints, most }),
    };
  },
};
