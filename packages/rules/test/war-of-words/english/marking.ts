import { readFileSync } from 'node:fs';
import { PLAIN, picking, SHEET } from '@wine-dark-sea/testkit/rules/war-of-words';
import { need } from '../../../src/engine/table';
import { actionOf } from '../../../src/features/war-of-words/action.queries';
import type { Stance } from '../../../src/model/dice/war-of-words';
import type { Repertoire } from '../../../src/model/records/war-of-words';

/**
 * A line of a set is `sentence => verb > target + other parts`, under the `# scene` in which it is said.
 * The target is a word of a character's name, `~` and a word of a thing, or `-` for none.
 * `a/b` allows either of two verbs that give the same die. The labels are model-labelled.
 */

const items = (...names: string[]) => names.map((name) => ({ name, quality: 'typical' as const, damaged: false }));

type Speaker = { name: string; ally: string; stance: Stance; sheet: Repertoire };

const ODYSSEUS: Speaker = {
  name: 'Odysseus',
  ally: 'Elpenor',
  stance: 'water',
  sheet: {
    ...SHEET,
    verbs: ['persuade', 'deceive', 'soothe', 'threaten', 'outwit', 'refuse'],
    specialty: 'persuade',
    adverbs: ['cunningly', 'swiftly', 'stubbornly'],
    equipment: items('bow', 'sword', 'knife'),
    relationships: ['Penelope', 'my crew'],
  },
};

const ELPENOR: Speaker = {
  name: 'Elpenor',
  ally: 'Odysseus',
  stance: 'fire',
  sheet: {
    ...SHEET,
    verbs: ['threaten', 'accuse', 'taunt', 'persuade', 'dodge', 'guard'],
    specialty: 'threaten',
    adverbs: ['angrily', 'boldly', 'swiftly'],
    equipment: items('oar', 'knife'),
    relationships: ['Odysseus', 'my sister'],
  },
};

const SCENES: Record<string, [Speaker, ...string[]]> = {
  cove: [ODYSSEUS, 'The Seal Wife'],
  forge: [ODYSSEUS, 'The Seal Wife', 'The Smith’s First Attempt'],
  hall: [ELPENOR, 'King Antiphates'],
  quay: [ELPENOR, 'King Antiphates', 'The Sponge Divers'],
};

/** The usual quarrel, recast. */
function staged(ctx: string) {
  const [{ name, ally, stance, sheet }, ...opponents] = SCENES[ctx] ?? [ODYSSEUS];
  const quarrel = picking();
  quarrel.game.by('North', 'words.write-sheet', { character: 'odysseus', sheet });
  const { war, game } = quarrel.stances({ odysseus: stance });
  const names = [name, ally, ...opponents];
  const fighters = war.fighters.slice(0, names.length);
  const cast = fighters.map(
    ({ id }, at) => [id, { ...need(game.table, 'character', id), name: names[at] ?? '' }] as const,
  );
  const table = { ...game.table, character: new Map(cast) };
  return (text: string) => actionOf(table, { ...war, fighters }, { ...PLAIN, character: 'odysseus', text }).parts;
}

/** Each sentence of a set, with its label and with its reading in the same form. They are equal if it was read rightly. */
export function marked(set: string): { text: string; label: string; reading: string }[] {
  const [, ...scenes] = readFileSync(new URL(`${set}.txt`, import.meta.url), 'utf8').split(/^# /m);
  return scenes.flatMap((block) => {
    const [ctx = '', ...lines] = block.trim().split('\n');
    const read = staged(ctx);
    return lines.map((line) => {
      const [text = '', label = ''] = line.split(' => ');
      const [verbs = '', aim = ''] = label.split(/ [>+] /);
      const { verb, target, equipment, adverb, relationship, situation } = read(text);
      const written = target ? `${target.character ? '' : '~'}${target.words}` : '-';
      const aimed = aim.startsWith('~') === written.startsWith('~') && written.includes(aim.replace('~', ''));
      const others = [equipment, adverb, relationship, situation && 'situation'].filter(Boolean).join(', ');
      const chief = `${verbs.split('/').includes(verb ?? '-') ? verbs : verb} > ${aimed ? aim : written}`;
      return { text, label, reading: others ? `${chief} + ${others}` : chief };
    });
  });
}
