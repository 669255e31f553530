import { all, type Table } from '../../engine';
import { SIDES, type War } from '../../model/records/war-of-words';
import { contestOf, inPlay } from '../../state';
import { MAX_WORDS } from './lexicon.queries';
import { checkRepertoire } from './sheets.commands';
import { isSpeaking, onSide, speakersOf, turnOf } from './war.queries';

function* faultsOfPhase(war: War): Generator<string> {
  const { phase, fighters } = war;
  if (phase.at === 'decided') return;
  const among = (who: string | null, actions: number) =>
    fighters.some((one) => one.id === who && one.actions >= actions);
  if (SIDES.some((side) => onSide(war, side).length === 0)) yield 'A side in the war of words is empty.';
  if (war.sides.some(({ marked, boxes }) => marked >= boxes)) yield 'A war of words goes on with a goal filled.';
  if (phase.at === 'stances') return;

  if (fighters.some(({ stance }) => stance === null)) yield 'A round is under way without all of its stances.';
  if (!among(turnOf(war), phase.at === 'action' ? 1 : 0)) yield 'It is the turn of someone who cannot act.';
  if (phase.at === 'answer' && phase.open.some((who) => !among(who, 1) || who === phase.attempt.character))
    yield 'An answer is awaited from someone who cannot give one.';
  if (isSpeaking(phase) && phase.said && !speakersOf(phase).includes(phase.said.character))
    yield 'A sentence has been declared out of turn.';
  if (phase.at === 'choice') {
    const { character, verb, equipment } = phase.cast;
    const impossible = [verb, equipment].some((die) => die?.faces.some((face) => die.sides < 4 || face > die.sides));
    if (!among(character, 0) || verb.faces.length !== 2 || impossible) yield 'A doubled roll has lost its dice.';
  }
  if (phase.at === 'surplus' && phase.left === 0) yield 'It waits to spend a surplus of nothing.';
}

export function* faults(table: Table): Generator<string> {
  if (table.word.size > MAX_WORDS) {
    yield `It adds more than ${MAX_WORDS} words to the word list.`;
    return;
  }
  for (const sheet of all(table, 'wordSheet')) {
    if (!table.character.has(sheet.id)) yield `A sheet of words names the character “${sheet.id}”, which is missing.`;
    const unsound = checkRepertoire(table, sheet);
    if (unsound) yield `A sheet of words will not do: ${unsound.reason}`;
  }
  const war = table.war.get('war');
  if ((war !== undefined) !== (contestOf(table)?.system === 'words')) yield 'Its war of words and its stage disagree.';
  if (!war) return;
  if (new Set(war.fighters.map(({ id }) => id)).size < war.fighters.length) yield 'Someone is in a war of words twice.';
  for (const { id, edges } of war.fighters) {
    const absent = inPlay(table.character.get(id));
    if (absent) yield `The war of words cannot go on: ${absent.reason}`;
    if (new Set(edges.map(({ from, on }) => from + on)).size < edges.length) yield 'A spent point is counted twice.';
  }
  yield* faultsOfPhase(war);
}
