import { readFileSync } from 'node:fs';
import type { Voyage } from '@wine-dark-sea/testkit/rules/voyage';
import { PLAIN, picking } from '@wine-dark-sea/testkit/rules/war-of-words';
import { need } from '../../src/engine/table';
import { actionOf } from '../../src/features/war-of-words/action.queries';
import type { Stance } from '../../src/model/dice/war-of-words';
import type { Fixes, Repertoire } from '../../src/model/records/war-of-words';

/**
 * A line of a set is `sentence => verb > target + other parts`, under the `# scene` in which it is said.
 * The target is a word of a character's name, `~` and a word of a thing, or `-` for none.
 * `a/b` allows either of two verbs that give the same die. The labels are model-labelled.
 */

export const items = (...names: string[]) =>
  names.map((name) => ({ name, quality: 'typical' as const, damaged: false }));

export type Speaker = { name: string; ally: string; stance: Stance; sheet: Repertoire };

/** Who speaks, and then their opponents. */
export type Scenes = Record<string, [Speaker, ...string[]]>;

export function setLanguage(game: Voyage, language: string): void {
  game.table = { ...game.table, voyage: new Map([['voyage', { ...game.voyage, language }]]) };
}

/** The usual quarrel, recast. */
export function staged([{ name, ally, stance, sheet }, ...opponents]: Scenes[string], language: string) {
  const quarrel = picking();
  setLanguage(quarrel.game, language);
  quarrel.game.by('North', 'words.write-sheet', { character: 'odysseus', sheet });
  const { war, game } = quarrel.stances({ odysseus: stance });
  const names = [name, ally, ...opponents];
  const fighters = war.fighters.slice(0, names.length);
  const cast = fighters.map(
    ({ id }, at) => [id, { ...need(game.table, 'character', id), name: names[at] ?? '' }] as const,
  );
  const table = { ...game.table, character: new Map(cast) };
  return (text: string, fixes: Fixes = {}) =>
    actionOf(table, { ...war, fighters }, { ...PLAIN, character: 'odysseus', text, fixes });
}

/** Each sentence of a set, with its label and with its reading in the same form. They are equal if it was read rightly. */
export function marked(set: URL, cast: Scenes, language = 'en'): { text: string; label: string; reading: string }[] {
  const [, ...scenes] = readFileSync(set, 'utf8').split(/^# /m);
  return scenes.flatMap((block) => {
    const [ctx = '', ...lines] = block.trim().split('\n');
    const scene = cast[ctx];
    if (!scene) throw new Error(`There is no scene “${ctx}”.`);
    const read = staged(scene, language);
    return lines.map((line) => {
      const [text = '', label = ''] = line.split(' => ');
      const [verbs = '', aim = ''] = label.split(/ [>+] /);
      const { verb, target, equipment, adverb, relationship, situation } = read(text).parts;
      const written = target ? `${target.character ? '' : '~'}${target.words}` : '-';
      const aimed = aim.startsWith('~') === written.startsWith('~') && written.includes(aim.replace('~', ''));
      const others = [equipment, adverb, relationship, situation && 'situation'].filter(Boolean).join(', ');
      const chief = `${verbs.split('/').includes(verb ?? '-') ? verbs : verb} > ${aimed ? aim : written}`;
      return { text, label, reading: others ? `${chief} + ${others}` : chief };
    });
  });
}
