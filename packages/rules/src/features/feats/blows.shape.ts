import { need, type Table } from '../../engine';
import { does, listed } from '../../lib';
import type { Entrant, Feat, Sum, Terms } from '../../model/records/feats';
import { armourOf, BARE_HANDS, weaponOf } from './armoury.queries';
import { type Attempt, checkSaid, checkScore, finish, harm, say } from './attempt.effects';
import { stillIn } from './awaited.queries';
import { FEATS } from './catalogue';
import { blowDamage, type Edges, shortfall } from './formulas';
import { outcomeSaid, type Shape } from './shape';
import { fullHealth } from './sheets.effects';

export const COVERS: Record<Terms['cover'], Edges & { name: string; effect: string }> = {
  still: {
    name: 'Still, in the open',
    effect: ', with an advantage for a still target',
    advantages: 1,
    disadvantages: 0,
  },
  moving: { name: 'Coming or going', effect: '', advantages: 0, disadvantages: 0 },
  covered: { name: 'Dodging, or in cover', effect: ', at a disadvantage for cover', advantages: 0, disadvantages: 1 },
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
    { label: 'Knit', value: knit },
    { label: weapon.name, value: weapon.damage },
    { label: 'ambush', value: ambush },
    { label: 'held back', value: -held },
    { label: 'too heavy', value: -shortfall(strength, weapon.strength) },
    { label: 'bad spin', value: -wobble },
    { label: 'armour', value: -armour },
    { label: 'guard', value: -guard },
    { label: 'Agility', value: -agility },
  ];
  const total = blowDamage({
    strength,
    knit: knit - held,
    weaponDamage: weapon.damage + ambush - wobble,
    weaponStrength: weapon.strength,
    armour: armour + guard,
    agility,
  });
  return { parts: [{ label: 'Strength', value: strength }, ...parts.filter(({ value }) => value !== 0)], total };
}

function sumSaid({ parts, total }: Sum): string {
  const terms = parts.map(
    ({ label, value }, place) => `${place ? (value < 0 ? '− ' : '+ ') : ''}${label} ${Math.abs(value)}`,
  );
  return `${terms.join(' ')}: ${total || 'no'} damage.`;
}

function strike(attempt: Attempt, target: Entrant | undefined): string {
  const { tx, feat, self } = attempt;
  const { missile } = FEATS[feat.terms.feat];
  const mark = target?.name ?? 'the mark';
  const purses = missile ? [{ ...COVERS[feat.terms.cover] }, self] : [self];
  feat.blow = null;
  if (!checkScore(attempt, 'body', { purses }).passed) return `${does(self.name, 'misses')} ${mark}`;
  const wobble = missile === 'spin' ? Math.max(0, -checkScore(attempt, 'knit').margin) : 0;
  feat.blow = blowOf(tx.table, feat, self, target, wobble);
  const { total } = feat.blow;
  say(attempt, sumSaid(feat.blow));
  if (target) {
    const { name, seat } = need(tx.table, 'character', self.character);
    harm(attempt, target, total, { cause: name, how: `slain by ${name}`, wound: `wounded by ${name}`, narrator: seat });
  }
  return `${does(self.name, 'hits')} ${mark}${total ? ` for ${total}` : ', to no effect'}`;
}

/** Blows go by turns. If both sides strike they go on until one is left, and otherwise each attacker has one. */
export const blows: Shape = {
  setting({ feat, mutual, mounted, cover }) {
    if (FEATS[feat].missile) return `The target is ${COVERS[cover].name.toLowerCase()}`;
    return `${mutual ? 'Both sides strike' : 'Only one side strikes'}${mounted ? ', on horseback' : ''}`;
  },
  prospect(feat, _, sheet) {
    const { missile } = FEATS[feat.terms.feat];
    const hit = `${checkSaid(sheet, 'body')} to hit${missile ? COVERS[feat.terms.cover].effect : ''}`;
    const stop = isExchange(feat) ? 'Yield' : 'Hold back';
    if (missile !== 'spin') return { dice: [20], needs: hit, stop };
    return { dice: [20, 6], needs: `${hit}, and ${checkSaid(sheet, 'knit')} for the full damage`, stop };
  },
  roll(attempt) {
    const { feat, self } = attempt;
    const target = targetsOf(feat, self).find(({ character }) => character === attempt.target);
    const title = strike(attempt, target);
    self.ambush = null;
    self.guarded = 0;
    if (target) target.guarded = Math.max(target.guarded, target.guard);
    if (!isExchange(feat)) finish(self, feat.blow !== null, feat.blow ? `hits for ${feat.blow.total}` : 'misses');
    return title;
  },
  judge({ feat }) {
    const left = stillIn(feat);
    const names = (entrants: Entrant[]) => listed(entrants.map(({ name }) => name));
    const attacking = left.some(({ foe }) => !foe);
    if (attacking && (atAThing(feat) || left.some(({ foe }) => foe))) return null;
    for (const entrant of left) finish(entrant, true, isExchange(feat) ? 'holds the field' : 'still stands');
    if (isExchange(feat))
      return left.length ? `${names(left)} ${left.length > 1 ? 'hold' : 'holds'} the field` : 'Nobody holds the field';
    return listed(feat.entrants.map(outcomeSaid));
  },
  gauge(_, { character }, table) {
    const sheet = table.bodySheet.get(character);
    if (!sheet) return { look: 'bar', value: 0, most: 1, said: 'gone' };
    const most = fullHealth(sheet);
    return { look: 'bar', value: sheet.hitPoints, most, said: `${sheet.hitPoints} of ${most} hit points` };
  },
};
