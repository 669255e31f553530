import { all, type RuleContext, rule, type Table } from '../../engine';
import { does, id, type Refusal, refuse, refuseIf } from '../../lib';
import { type Lexeme, lexeme, type Repertoire, repertoire } from '../../model/records/war-of-words';
import { gmOnly, inPort, isGm, languageOf, nameOfSeat, notOver } from '../../state';
import { classOf, lookUp, MAX_WORDS, wordsOf } from './lexicon.queries';
import { readerOf } from './readers';
import { sheetOf } from './ready-made.queries';
import { isFighting, nameOf } from './war.queries';

/** Whether the character is in a war of words whose first stances have been shown. */
function engaged(table: Table, character: string): boolean {
  const war = table.war.get('war');
  return war !== undefined && isFighting(war, character) && (war.round > 1 || war.phase.at !== 'stances');
}

export function mayWriteSheet(ctx: RuleContext, who: string): Refusal | null {
  const { table, actor } = ctx;
  const character = table.character.get(who);
  if (!character) return refuse('There is no such character.');
  if (isGm(ctx)) return notOver(ctx);
  const shared = character.type === 'odysseus' && inPort(table) && table.seat.has(actor);
  return (
    refuseIf(
      character.seat !== actor && !shared,
      `Only the GM, or whoever plays ${character.name}, can change this sheet.`,
    ) ??
    notOver(ctx) ??
    refuseIf(engaged(table, who), 'Once the first stances are shown, only the GM can change this sheet.')
  );
}

export function checkRepertoire(table: Table, { verbs, adverbs, specialty }: Repertoire): Refusal | null {
  const stranger =
    verbs.find((word) => !lookUp(table, 'verb', word)) ?? adverbs.find((word) => !lookUp(table, 'adverb', word));
  return (
    refuseIf(stranger, `“${stranger}” is not in the word list. Add it there first.`) ??
    refuseIf(!verbs.includes(specialty), 'The specialty must be one of the six verbs.')
  );
}

export const writeSheet = rule(
  'words.write-sheet',
  { character: id, sheet: repertoire },
  {
    check: (ctx, { character, sheet }) => mayWriteSheet(ctx, character) ?? checkRepertoire(ctx.table, sheet),
    decide(tx, { character, sheet }) {
      const { table, actor } = tx;
      tx.put({ ...sheetOf(table, character), ...sheet });
      if (engaged(table, character))
        tx.notice('correction', `${nameOfSeat(table, actor)} corrects the words of ${nameOf(table, character)}.`);
    },
  },
);

function clashOf(table: Table, entry: Lexeme): Lexeme | undefined {
  const { formsOfWord } = readerOf(languageOf(table));
  const spellings = formsOfWord(entry).map(String);
  return [...wordsOf(table, 'verb'), ...wordsOf(table, 'adverb')].find((other) =>
    formsOfWord(other).some((form) => spellings.includes(String(form))),
  );
}

export const addWord = rule('words.add-word', lexeme.shape, {
  check(ctx, entry) {
    const clash = clashOf(ctx.table, entry);
    return (
      notOver(ctx) ??
      refuseIf(entry.part === 'adverb' && !entry.stance, 'An adverb needs a stance.') ??
      (clash ? refuse(`The list already has “${clash.word}”, ${classOf(clash)}.`) : null) ??
      refuseIf(ctx.table.word.size >= MAX_WORDS, `A table can add at most ${MAX_WORDS} words.`)
    );
  },
  decide(tx, entry) {
    tx.put({ kind: 'word', id: tx.env.newId(), ...entry });
    const name = nameOfSeat(tx.table, tx.actor);
    tx.notice('conflict', `${does(name, 'adds')} “${entry.word}” to the word list, as ${classOf(entry)}.`);
  },
});

export const removeWord = rule(
  'words.remove-word',
  { word: id },
  {
    check(ctx, args) {
      const { table } = ctx;
      const entry = table.word.get(args.word);
      if (!isGm(ctx)) return gmOnly(ctx, 'take a word off the list');
      if (!entry) return refuse('That word is no longer on the list.');
      const sheet = all(table, 'wordSheet').find(({ verbs, adverbs }) => [...verbs, ...adverbs].includes(entry.word));
      return notOver(ctx) ?? (sheet ? refuse(`“${entry.word}” is on ${nameOf(table, sheet.id)}’s sheet.`) : null);
    },
    decide: (tx, { word }) => tx.remove({ kind: 'word', id: word }),
  },
);
