import type { Table } from '../engine';
import { listed } from '../lib';
import { type Credit, type EntryOf, ROLES, type Role, SLOTS } from '../model';
import { styled } from '../state';
import { type Line, run } from './blocks';
import { capitalised, infinitiveOf, type Phraser, type Subject, sentence, subject } from './phrases';

export type Roll = EntryOf<'roll'>;

function creditsOf({ credits = [] }: Roll, role: Role, type: Credit['type']): string[] {
  return credits.flatMap((credit) => (credit.role === role && credit.type === type ? credit.label : []));
}

/** The side under each epithet that it called on. One that the character no longer has is set after the name. */
function stylesOf(table: Table, roll: Roll, role: Role): string[] {
  const { character, name } = roll[role];
  const own = table.character.get(character)?.epithets ?? [];
  return creditsOf(roll, role, 'epithet').map((words) =>
    styled(name, own.find((epithet) => epithet.words === words) ?? { words, place: 'after' }),
  );
}

function aidOf(table: Table, roll: Roll, role: Role, say: Phraser): string[] {
  const n = subject(roll[role].name);
  const [, ...others] = stylesOf(table, roll, role);
  const helpers = creditsOf(roll, role, 'helper');
  const who: Subject = { ...subject(listed(helpers)), many: helpers.length > 1 };
  return [
    ...others.map((style) => say('epithet', { who: subject(n.name, style) })),
    ...creditsOf(roll, role, 'motivation').map((words) => say('motivation', { words: wantOf(words) })),
    ...(helpers.length ? [say('helps', { n, who })] : []),
    ...creditsOf(roll, role, 'vulnerability').map((words) => say('vulnerability', { n, words })),
  ];
}

/** A motivation, to end a sentence with. */
export function wantOf(words: string): string {
  const verb = infinitiveOf(words);
  return verb ? `to ${verb}` : `“${words.replace(/\.$/, '')}”`;
}

/** Who wants what of whom, and what each brings to it. A conflict that is taken up `again` does not repeat its goal. */
export function attemptOf(table: Table, roll: Roll, again: boolean, say: Phraser): string {
  const [a = '', r = ''] = ROLES.map((role) => subject(roll[role].name, stylesOf(table, roll, role)[0]));
  // "Let Talos work free" is, for Talos, to work free.
  const order = ['Send', 'Let', 'Have']
    .map((verb) => `${verb} ${roll.active.name} `)
    .find((start) => roll.goal.startsWith(start));
  const errand = roll.goal.slice(order?.length ?? 0);
  const goal = !errand.includes(roll.active.name) && !/^send /i.test(errand) && infinitiveOf(errand);
  const isNamed = roll.goal.toLowerCase().includes(roll.resisting.name.toLowerCase().split(' ').at(-1) ?? '');
  const opening = again
    ? say(roll.combat ? 'attacksAgain' : 'again', { a, r })
    : !goal
      ? say('contends', { a, r, goal: sentence(roll.goal) })
      : roll.combat
        ? say('attacks', { a, r, goal })
        : say('tries', {
            a,
            goal,
            against: isNamed && !stylesOf(table, roll, 'resisting')[0] ? '' : say('against', { r }),
          });
  return [opening, ...ROLES.flatMap((role) => aidOf(table, roll, role, say))].join(' ');
}

const TIMES = ['twice', 'three times', 'four times'];

export function tiesOf(count: number, say: Phraser): string {
  return count === 1 ? say('tie') : say('ties', { times: capitalised(TIMES[count - 2] ?? 'again and again') });
}

export function outcomeOf({ active, resisting, verdict, combat, escape: how }: Roll, say: Phraser): string {
  const { outcome, twist, momentum } = verdict;
  if (outcome === 'unresolved' || combat === 'standoff') return '';
  const sides = { a: subject(active.name), r: subject(resisting.name) };
  const result = say(how ?? combat ?? outcome, sides);
  return combat || !(twist || momentum) ? result : `${result} ${say(twist ? 'twist' : 'momentum', sides)}`;
}

/** Action, Result and Narration, for each side. */
export function diceOf(roll: Roll): Line {
  const dice = (role: Role) =>
    SLOTS.flatMap((slot) => [run('\u00a0'), run(String(roll[role].placement[slot] ?? '–'), role)]);
  return [run(roll.active.name), ...dice('active'), run(`, ${roll.resisting.name}`), ...dice('resisting')];
}
