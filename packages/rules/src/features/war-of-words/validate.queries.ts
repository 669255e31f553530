import { all, type Table } from '../../engine';
import { type Message, msg, reasonOf } from '../../lib';
import { SIDES, type War } from '../../model/records/war-of-words';
import { contestOf, inPlay } from '../../state';
import { MAX_WORDS } from './lexicon.queries';
import { checkRepertoire } from './sheets.commands';
import { isSpeaking, onSide, speakersOf, turnOf } from './war.queries';

function* faultsOfPhase(war: War): Generator<Message> {
  const { phase, fighters } = war;
  if (phase.at === 'decided') return;
  const among = (who: string | null, actions: number) =>
    fighters.some((one) => one.id === who && one.actions >= actions);
  if (SIDES.some((side) => onSide(war, side).length === 0))
    yield msg('side-war-words', 'A side in the war of words is empty.');
  if (war.sides.some(({ marked, boxes }) => marked >= boxes))
    yield msg('war-words-goes', 'A war of words goes on with a goal filled.');
  if (phase.at === 'stances') return;

  if (fighters.some(({ stance }) => stance === null))
    yield msg('round-under-way', 'A round is under way without all of its stances.');
  if (!among(turnOf(war), phase.at === 'action' ? 1 : 0))
    yield msg('turn-someone-who', 'It is the turn of someone who cannot act.');
  if (phase.at === 'answer' && phase.open.some((who) => !among(who, 1) || who === phase.attempt.character))
    yield msg('answer-awaited-someone', 'An answer is awaited from someone who cannot give one.');
  if (isSpeaking(phase) && phase.said && !speakersOf(phase).includes(phase.said.character))
    yield msg('sentence-been-declared', 'A sentence has been declared out of turn.');
  if (phase.at === 'choice') {
    const { character, verb, equipment } = phase.cast;
    const impossible = [verb, equipment].some((die) => die?.faces.some((face) => die.sides < 4 || face > die.sides));
    if (!among(character, 0) || verb.faces.length !== 2 || impossible)
      yield msg('doubled-roll-lost', 'A doubled roll has lost its dice.');
  }
  if (phase.at === 'surplus' && phase.left === 0)
    yield msg('waits-spend-surplus', 'It waits to spend a surplus of nothing.');
}

export function* faults(table: Table): Generator<Message> {
  if (table.word.size > MAX_WORDS) {
    yield msg('adds-more-than', 'It adds more than {most} words to the word list.', { most: MAX_WORDS });
    return;
  }
  for (const sheet of all(table, 'wordSheet')) {
    if (!table.character.has(sheet.id))
      yield msg('sheet-words-names', 'A sheet of words names the character “{id}”, which is missing.', {
        id: sheet.id,
      });
    const unsound = checkRepertoire(table, sheet);
    if (unsound) yield msg('sheet-words-will', 'A sheet of words will not do: {reason}', { reason: reasonOf(unsound) });
  }
  const war = table.war.get('war');
  if ((war !== undefined) !== (contestOf(table)?.system === 'words'))
    yield msg('war-words-stage', 'Its war of words and its stage disagree.');
  if (!war) return;
  if (new Set(war.fighters.map(({ id }) => id)).size < war.fighters.length)
    yield msg('someone-war-words', 'Someone is in a war of words twice.');
  for (const { id, edges } of war.fighters) {
    const absent = inPlay(table.character.get(id));
    if (absent) yield msg('war-words-cannot', 'The war of words cannot go on: {reason}', { reason: reasonOf(absent) });
    if (new Set(edges.map(({ from, on }) => from + on)).size < edges.length)
      yield msg('spent-point-counted', 'A spent point is counted twice.');
  }
  yield* faultsOfPhase(war);
}
