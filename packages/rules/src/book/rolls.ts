import type { Table } from '../engine';
import { inEnglish, msg, quoted } from '../lib';
import { type Credit, type EntryOf, ROLES, type Role, SLOTS } from '../model';
import { styled } from '../state';
import { type Line, run } from './blocks';
import { sentence, subject, type Teller } from './phrases';

export type Roll = EntryOf<'roll'>;

function creditsOf({ credits = [] }: Roll, role: Role, type: Credit['type']): string[] {
  return credits.flatMap((credit) => (credit.role === role && credit.type === type ? inEnglish(credit.label) : []));
}

/** The side under each epithet that it called on. One that the character no longer has is set after the name. */
function stylesOf(table: Table, roll: Roll, role: Role): string[] {
  const { character, name } = roll[role];
  const own = table.character.get(character)?.epithets ?? [];
  return creditsOf(roll, role, 'epithet').map((words) =>
    styled(name, own.find((epithet) => epithet.words === words) ?? { words, place: 'after' }),
  );
}

function aidOf(table: Table, roll: Roll, role: Role, teller: Teller): string[] {
  const n = subject(roll[role].name);
  const [, ...others] = stylesOf(table, roll, role);
  const helpers = creditsOf(roll, role, 'helper');
  const who = teller.several(helpers);
  return [
    ...others.map((style) => teller.say('epithet', { who: subject(roll[role].name, style) })),
    ...creditsOf(roll, role, 'motivation').map((words) => teller.say('motivation', { words: wantOf(words, teller) })),
    ...(helpers.length ? [teller.say('helps', { n, who })] : []),
    ...creditsOf(roll, role, 'vulnerability').map((words) => teller.say('vulnerability', { n, words })),
  ];
}

/** A motivation, to end a sentence with. */
export function wantOf(words: string, teller: Teller): string {
  const verb = teller.infinitiveOf(words);
  return teller.word(verb ? msg('book-want', 'to {verb}', { verb }) : quoted(words.replace(/\.$/, '')));
}

/** Who wants what of whom, and what each brings to it. A conflict that is taken up `again` does not repeat its goal. */
export function attemptOf(table: Table, roll: Roll, again: boolean, teller: Teller): string {
  const [a = '', r = ''] = ROLES.map((role) => subject(roll[role].name, stylesOf(table, roll, role)[0]));
  const goal = teller.errandOf(roll.goal, roll.active.name);
  const isNamed = roll.goal.toLowerCase().includes(roll.resisting.name.toLowerCase().split(' ').at(-1) ?? '');
  const opening = again
    ? teller.say(roll.combat ? 'attacksAgain' : 'again', { a, r })
    : !goal
      ? teller.say('contends', { a, r, goal: sentence(roll.goal) })
      : roll.combat
        ? teller.say('attacks', { a, r, goal })
        : teller.say('tries', {
            a,
            goal,
            against: isNamed && !stylesOf(table, roll, 'resisting')[0] ? '' : teller.say('against', { r }),
          });
  return [opening, ...ROLES.flatMap((role) => aidOf(table, roll, role, teller))].join(' ');
}

export function tiesOf(count: number, teller: Teller): string {
  return count === 1
    ? teller.say('tie')
    : teller.say('ties', {
        times: teller.word(
          msg('book-times', '{count, plural, =2 {twice} =3 {three times} =4 {four times} other {again and again}}', {
            count,
          }),
        ),
      });
}

export function outcomeOf({ active, resisting, verdict, combat, escape: how }: Roll, teller: Teller): string {
  const { outcome, twist, momentum } = verdict;
  if (outcome === 'unresolved' || combat === 'standoff') return '';
  const sides = { a: subject(active.name), r: subject(resisting.name) };
  const result = teller.say(how ?? combat ?? outcome, sides);
  return combat || !(twist || momentum) ? result : `${result} ${teller.say(twist ? 'twist' : 'momentum', sides)}`;
}

/** Action, Result and Narration, for each side. */
export function diceOf(roll: Roll): Line {
  const dice = (role: Role) =>
    SLOTS.flatMap((slot) => [run('\u00a0'), run(String(roll[role].placement[slot] ?? '–'), role)]);
  return [run(roll.active.name), ...dice('active'), run(`, ${roll.resisting.name}`), ...dice('resisting')];
}
