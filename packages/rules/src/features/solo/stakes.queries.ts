import { need, type RuleContext, type Table } from '../../engine';
import { msg, type Phrase } from '../../lib';
import { type Character, FATES, type Fate, type Modifier, poolSize, type Role, type WayKind } from '../../model';
import { ableMariners, encounterOf, loneTrialsOf, ODYSSEUS, THE_FATES } from '../../state';
import { planHere } from '../oracle/plans.queries';
import { FATE_AT_STAKE, type Posed, servedBy, trialOf, wayOf, waysOf } from '../oracle/trials.queries';
import { areFatesHard } from '../scores/pressure.effects';

/** The points that a lone trial takes, of the score at stake. A partial loss takes none, and either loss leaves its mark. */
export const COSTS = { lost: 2, yielded: 1, helped: 1 };
/** The tie of a conflict that forces the issue. */
export const LAST_TIE = 3;

/** The trial whose set-up has been read out. */
export function trialInHand({ table, actor }: RuleContext): Posed | undefined {
  const planned = loneTrialsOf(table) && planHere(table, actor);
  return planned && trialOf(planned, encounterOf(table)?.trial);
}

/** The Fates use their momentum to strike first, so that he can only resist or give way. */
export function waysOpen(table: Table, posed: Posed): WayKind[] {
  if (loneTrialsOf(table)?.edge === 'fates') return ['resist', 'yield'];
  return waysOf(posed).filter((way) => way !== 'send' || ableMariners(table).length > 0);
}

/** The dice that the Fates give to each side, or take from it. */
export function diceOfFates(
  table: Table,
  posed: Posed,
  who: Character,
  figure: Character,
): Record<'crew' | 'fates', Modifier[]> {
  const { edge } = loneTrialsOf(table) ?? {};
  const die = (type: Modifier['type'], dice: 1 | -1, ...items: ({ id: string; words: Phrase } | false | undefined)[]) =>
    items.flatMap((item): Modifier | [] =>
      item ? { source: item.id, type, label: item.words, dice, by: THE_FATES, ruling: 'allowed', through: null } : [],
    );
  const momentum = { id: 'edge', words: msg('momentum-bonus', 'momentum') };
  return {
    crew: [
      ...die('motivation', 1, who.id === ODYSSEUS && servedBy(table, posed.trial)?.motivation),
      ...die('bonus', 1, edge === 'crew' && momentum),
      ...die('vulnerability', -1, who.vulnerabilities[0]),
    ],
    fates: [
      ...die('epithet', 1, areFatesHard(table) && figure.epithets[0]),
      ...die('bonus', 1, edge === 'fates' && momentum),
      ...die('vulnerability', -1, figure.vulnerabilities[0]),
    ],
  };
}

/** The two pools that a way in would begin with, before any epithet, helper or spending. */
export function poolsOfWay(table: Table, posed: Posed, way: WayKind, who: Character): Record<'crew' | 'fates', number> {
  const figure = need(table, 'character', need(table, 'encounter').figure);
  const dice = diceOfFates(table, posed, who, figure);
  const size = ({ status }: Character, role: Role, modifiers: Modifier[]) =>
    poolSize({ role, status, modifier: modifiers.reduce((sum, { dice }) => sum + dice, 0), pointsSpent: 0 });
  const resists = way === 'resist';
  return {
    crew: size(who, resists ? 'resisting' : 'active', dice.crew),
    fates: size(figure, resists ? 'active' : 'resisting', dice.fates),
  };
}

/** The score that a way in could empty, if any, after `spent` points of it. A fall can kill him outright, or cost one more. */
export function perilOf(table: Table, posed: Posed, way: WayKind, who: Character, spent = 0): Fate | null {
  if (who.type === 'figure') return null;
  const fate = FATE_AT_STAKE[posed.stake];
  const { contest } = wayOf(table, posed, way);
  const fall = Number(contest === 'climb' || contest === 'dive');
  const cost = (one: Fate) =>
    (one === fate ? spent + (way === 'yield' ? COSTS.yielded : COSTS.lost) : 0) + (one === 'mortality' ? fall : 0);
  return FATES.find((one) => cost(one) > 0 && who.scores[one] <= cost(one)) ?? null;
}
