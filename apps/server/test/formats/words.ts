import { castOf, need } from '@wine-dark-sea/rules/core';
import { SHEET } from '@wine-dark-sea/testkit/rules/war-of-words';
import type { Client } from '@wine-dark-sea/testkit/server/client';
import { sentenceOf, stanceOf, stepOf, termsOf, warBetween } from '@wine-dark-sea/testkit/server/war-of-words';

type Players = { north: Client; east: Client; by(client: Client, type: string, args?: object): Promise<void> };

/** Plays a round of a war of words, and stops in the next with one stance hidden. Any dice will do. */
export async function wageWords({ north, east, by }: Players): Promise<void> {
  const figure = castOf(north.table).find(({ type }) => type === 'figure')?.id ?? '';
  const playerOf = (character: string) => (character === figure ? north : east);
  await by(east, 'words.add-word', { part: 'verb', word: 'slay', stance: 'fire', forms: ['slew', 'slain'] });
  await by(east, 'words.write-sheet', { character: 'odysseus', sheet: SHEET });
  await by(north, 'words.write-sheet', { character: figure, sheet: SHEET });
  await by(north, 'words.injure', { character: 'odysseus', injury: { words: 'hoarse', hinders: 'water' } });
  await by(north, 'words.begin', warBetween(['odysseus'], [figure]));
  await by(east, 'words.stance', stanceOf(east, 'odysseus', 'fire'));
  await by(north, 'words.stance', stanceOf(north, figure, 'earth'));
  await by(north, 'words.set-difficulty', { ...stepOf(north), difficulty: 9 });
  await by(east, 'words.declare', sentenceOf(east, 'odysseus', 'I angrily struck the gate with my sword.'));
  await by(east, 'words.roll', termsOf(east));
  for (let { phase } = need(north.table, 'war'); phase.at === 'action'; { phase } = need(north.table, 'war'))
    await by(playerOf(phase.character), 'words.pass', stepOf(north));
  await by(east, 'words.stance', stanceOf(east, 'odysseus', 'air'));
}
