import { need, type Table } from '../../engine';
import type { Character } from '../../model';
import { OPPOSITE, STANCES, type Stance } from '../../model/dice/war-of-words';
import type { Lexeme, Repertoire, WordSheet } from '../../model/records/war-of-words';
import { languageOf } from '../../state';
import { WAR_WORDS } from './language';

/** Strongest in one stance, with a verb for each. It draws no dice, so a browser can show it and a player can take it back. */
function readyMade({ type, order }: Character, language: string): Repertoire {
  const { words: shipped, kits } = WAR_WORDS.of(language);
  const best: Stance = type === 'odysseus' ? 'water' : (STANCES[order % STANCES.length] ?? 'fire');
  const from = type === 'odysseus' ? 0 : Math.floor(order / STANCES.length) % 4;
  const words = (part: Lexeme['part'], stance: Stance, count: number) =>
    shipped
      .filter((entry) => entry.part === part && entry.stance === stance)
      .slice(from, from + count)
      .map(({ word }) => word);
  const others = STANCES.filter((stance) => stance !== best);
  const verbs = [...words('verb', best, 3), ...others.flatMap((stance) => words('verb', stance, 1))];
  return {
    actions: { fire: 3, water: 3, air: 3, earth: 3, [best]: 4, [OPPOSITE[best]]: 2 },
    verbs,
    specialty: verbs[0] ?? '',
    adverbs: [best, ...others.filter((stance) => stance !== OPPOSITE[best])].flatMap((one) => words('adverb', one, 1)),
    ...kits[type],
  };
}

/** A character's own sheet, or else the one that they would be given. */
export function sheetOf(table: Table, id: string): WordSheet {
  return (
    table.wordSheet.get(id) ?? {
      kind: 'wordSheet',
      id,
      ...readyMade(need(table, 'character', id), languageOf(table)),
      injuries: [],
    }
  );
}
