import { all, type RuleContext, rule, type Table } from '../../engine';
import { id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { type Lexeme, lexeme, type Repertoire, repertoire } from '../../model/records/war-of-words';
import { gmOnly, inPort, isGm, languageOf, nameOfSeat, notOver } from '../../state';
import { lookUp, MAX_WORDS, wordsOf } from './lexicon.queries';
import { classOf } from './names';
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
  if (!character) return refuse(msg('no-such-character', 'There is no such character.'));
  if (isGm(ctx)) return notOver(ctx);
  const shared = character.type === 'odysseus' && inPort(table) && table.seat.has(actor);
  return (
    refuseIf(
      character.seat !== actor && !shared,
      msg('only-gm-whoever-plays-change', 'Only the GM, or whoever plays {name}, can change this sheet.', {
        name: character.name,
      }),
    ) ??
    notOver(ctx) ??
    refuseIf(
      engaged(table, who),
      msg('once-first-stances', 'Once the first stances are shown, only the GM can change this sheet.'),
    )
  );
}

export function checkRepertoire(table: Table, { verbs, adverbs, specialty }: Repertoire): Refusal | null {
  const stranger =
    verbs.find((word) => !lookUp(table, 'verb', word)) ?? adverbs.find((word) => !lookUp(table, 'adverb', word));
  return (
    refuseIf(
      stranger,
      msg('not-word-list', '“{stranger}” is not in the word list. Add it there first.', { stranger }),
    ) ?? refuseIf(!verbs.includes(specialty), msg('specialty-must-one', 'The specialty must be one of the six verbs.'))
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
        tx.notice(
          'correction',
          msg('corrects-words', '{player} corrects the words of {name}.', {
            player: nameOfSeat(table, actor),
            name: nameOf(table, character),
          }),
        );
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
      refuseIf(entry.part === 'adverb' && !entry.stance, msg('adverb-needs-stance', 'An adverb needs a stance.')) ??
      (clash
        ? refuse(
            msg('list-already', 'The list already has “{word}”, {class}.', { word: clash.word, class: classOf(clash) }),
          )
        : null) ??
      refuseIf(
        ctx.table.word.size >= MAX_WORDS,
        msg('table-add-most-words', 'A table can add at most {most} words.', { most: MAX_WORDS }),
      )
    );
  },
  decide(tx, entry) {
    tx.put({ kind: 'word', id: tx.env.newId(), ...entry });
    const name = nameOfSeat(tx.table, tx.actor);
    tx.notice(
      'conflict',
      msg('adds-word-list', '{name} {name, select, many {add} other {adds}} “{word}” to the word list, as {class}.', {
        name,
        word: entry.word,
        class: classOf(entry),
      }),
    );
  },
});

export const removeWord = rule(
  'words.remove-word',
  { word: id },
  {
    check(ctx, args) {
      const { table } = ctx;
      const entry = table.word.get(args.word);
      if (!isGm(ctx)) return gmOnly(ctx, msg('only-gm-take', 'Only the GM can take a word off the list.'));
      if (!entry) return refuse(msg('word-no-longer', 'That word is no longer on the list.'));
      const sheet = all(table, 'wordSheet').find(({ verbs, adverbs }) => [...verbs, ...adverbs].includes(entry.word));
      return (
        notOver(ctx) ??
        (sheet
          ? refuse(msg('sheet', '“{word}” is on {name}’s sheet.', { word: entry.word, name: nameOf(table, sheet.id) }))
          : null)
      );
    },
    decide: (tx, { word }) => tx.remove({ kind: 'word', id: word }),
  },
);
