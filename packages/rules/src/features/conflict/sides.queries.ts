import { need, type Table } from '../../engine';
import { msg, type Phrase } from '../../lib';
import {
  BASE_DICE,
  type Character,
  type Conflict,
  DICE_PER_POINT,
  eachFate,
  FATE_NAMES,
  type Fate,
  MAX_POOL,
  type Modifier,
  NO_POINTS,
  poolSize,
  type Role,
  type Scores,
  type Side,
  STATUS_NAMES,
  type Stakes,
  total,
} from '../../model';
import { carriedEpithets, freeToAct, notDoomed, stockWords, styled, usableEpithets } from '../../state';

export const MAX_HELPERS = 2;

/** The stake against which each fate may be spent. */
export const STAKE_OF: Record<Fate, keyof Stakes> = { mortality: 'harm', wanderlust: 'detention' };

export type Source = Pick<Modifier, 'source' | 'type' | 'label'>;

/** What a side forgets between one roll and the next. */
export const AT_REST = {
  spending: NO_POINTS,
  offering: null,
  toTheLast: false,
  ready: false,
  commitment: null,
  locked: false,
  agrees: false,
};

export function newSide({ id, seat, status }: Character): Side {
  return { character: id, seat, status, modifiers: [], bought: 0, spentLast: false, ...AT_REST };
}

/** Everything on a sheet that can add or take a die. */
export function sourcesOf(table: Table, character: Character): Source[] {
  const sources = (type: Source['type'], items: readonly { id: string; words: string }[]) =>
    items.map(({ id, words }) => ({ source: id, type, label: words }));
  return [
    ...sources('epithet', usableEpithets(table, character)),
    ...sources(
      'epithet',
      carriedEpithets(table, character.id).map((epithet) => ({
        id: epithet.id,
        words: styled(epithet.object, epithet),
      })),
    ),
    ...sources('motivation', character.type === 'odysseus' ? character.motivations : []),
    ...sources('vulnerability', character.vulnerabilities),
  ];
}

export function standing(side: Side): Modifier[] {
  return side.modifiers.filter(({ ruling }) => ruling !== 'denied');
}

export function helpersOf(side: Side): Modifier[] {
  return standing(side).filter(({ type }) => type === 'helper');
}

function sizeWith(side: Side, role: Role, points: number): number {
  const modifier = standing(side).reduce((sum, { dice }) => sum + dice, 0);
  return poolSize({ role, status: side.status, modifier, pointsSpent: points });
}

export type Payment = { character: string; points: Scores; cause: 'spent' | 'sacrificed' };

/** Whose points this roll spends. */
export function paymentsOf({ character, spending, offering }: Side): Payment[] {
  const payments: Payment[] = [{ character, points: spending, cause: 'spent' }];
  if (offering)
    payments.push({
      character: offering.character,
      points: { ...NO_POINTS, [offering.fate]: offering.points },
      cause: 'sacrificed',
    });
  return payments.filter(({ points }) => total(points) > 0);
}

/** The points whose dice this side has, from this roll and earlier ones. */
export function pointsSpent(side: Side): number {
  return paymentsOf(side).reduce((sum, { points }) => sum + total(points), side.bought);
}

export function uncappedPool(side: Side, role: Role): number {
  return sizeWith(side, role, pointsSpent(side));
}

/** Spending past the cap is refused, but a die allowed afterwards could still pass it. */
export function poolOf(side: Side, role: Role): number {
  return Math.min(MAX_POOL, uncappedPool(side, role));
}

/** The pool as a sum, for showing. The terms add up to `poolOf`. */
export function termsOf(side: Side, role: Role): { label: Phrase; dice: number }[] {
  const base = { label: STATUS_NAMES[side.status], dice: BASE_DICE[side.status][role] };
  const modifiers = standing(side).map(({ label, dice }) => ({ label, dice }));
  const unfloored = modifiers.reduce((sum, { dice }) => sum + dice, base.dice);
  return [
    base,
    ...modifiers,
    {
      label:
        role === 'active' ? msg('never-below-one', 'never below one') : msg('never-below-none', 'never below none'),
      dice: sizeWith(side, role, 0) - unfloored,
    },
    { label: msg('fate-spent-earlier', 'fate spent earlier'), dice: DICE_PER_POINT * side.bought },
    { label: FATE_NAMES.mortality, dice: DICE_PER_POINT * side.spending.mortality },
    { label: FATE_NAMES.wanderlust, dice: DICE_PER_POINT * side.spending.wanderlust },
    {
      label: msg('given-up', '{offering} given up', { offering: side.offering?.name }),
      dice: DICE_PER_POINT * (side.offering?.points ?? 0),
    },
    {
      label: msg('never-above', 'never above {most}', { most: MAX_POOL }),
      dice: poolOf(side, role) - uncappedPool(side, role),
    },
  ].filter(({ dice }) => dice !== 0);
}

/** The side as the sheets and stakes now allow it: what was mended, struck or can no longer be paid falls away. */
export function withTruePool(table: Table, conflict: Conflict, role: Role): Side {
  const side = conflict[role];
  const character = need(table, 'character', side.character);
  const sources = sourcesOf(table, character);
  const modifiers = side.modifiers.flatMap((modifier) => {
    // An option looks after the dice that it adds.
    if (modifier.type === 'bonus' || modifier.through !== null) return [modifier];
    if (modifier.type !== 'helper') {
      const source = sources.find(({ source }) => source === modifier.source);
      return source ? [{ ...modifier, ...source }] : [];
    }
    const helper = table.character.get(modifier.source);
    const refusal = freeToAct(table, modifier.source) ?? notDoomed(table, modifier.source);
    return helper && !refusal ? [{ ...modifier, label: helper.name }] : [];
  });
  const spending = eachFate((fate) => {
    if (character.type === 'figure' || role === 'active' || !conflict.stakes[STAKE_OF[fate]]) return 0;
    const spare = character.scores[fate] - (side.toTheLast ? 0 : 1);
    return side.spending[fate] <= spare ? side.spending[fate] : 0;
  });
  return { ...side, status: character.status, modifiers, spending };
}

/** Makes the resisting side active. The goal is always the active side's, so it changes too. */
export function turnedAbout(table: Table, conflict: Conflict): Conflict {
  const { active, resisting, goal, otherGoal } = conflict;
  const counter =
    otherGoal ??
    stockWords(table, conflict.combat ? 'strikeDown' : 'turnTables', {
      name: need(table, 'character', active.character).name,
    });
  return { ...conflict, active: resisting, resisting: active, goal: counter, otherGoal: goal };
}
