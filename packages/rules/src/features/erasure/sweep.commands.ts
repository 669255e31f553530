import { type Address, canSee, type Reword, recordsOf, reworded, rule } from '../../engine';
import { line, msg, refuseIf } from '../../lib';
import { entry as entrySchema, STRANDS, tableRecord, VISIBILITY } from '../../model';
import { keeperOnly, nameOfSeat } from '../../state';
import { rewordRecords } from './copies.effects';

// Scripts that have no capitals mostly have no spaces either, or join small words on, so they are matched anywhere.
const LETTER = '[\\p{Lu}\\p{Ll}\\p{N}]';
const isLetter = new RegExp(`^${LETTER}$`, 'u');

/** Puts an ellipsis for these words, in any case, but never for part of a longer word. */
function sweeperOf(words: string): Reword {
  const signs = [...words];
  const [before, after] = [signs[0], signs.at(-1)].map((sign) => isLetter.test(sign ?? ''));
  const escaped = (sign: string) => (/\s/.test(sign) ? '\\s+' : sign.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&'));
  // The marks of italics and the like may stand inside a name, where a reader does not see them.
  const literal = [...words.replace(/\s+/g, ' ')].map(escaped).join('[*_~`]{0,4}');
  const pattern = new RegExp(`${before ? `(?<!${LETTER})` : ''}${literal}${after ? `(?!${LETTER})` : ''}`, 'giu');
  return (text) => text.replace(pattern, '…');
}

/** An act holds a command's name, and no player's words. */
function isPublic({ kind }: Address): boolean {
  return kind !== 'act' && ['story', 'table', 'players'].includes(VISIBILITY[kind]);
}

/** For a name, a goal or an epithet, which is repeated all through the story. Whispers, notes and prepared islands are not touched. */
export const withdrawWords = rule(
  'keeper.withdraw-words',
  { words: line(msg('word-phrase', 'A word or a phrase'), 600) },
  {
    whilePaused: true,
    whenFull: true,
    check(ctx, { words }) {
      const sweep = sweeperOf(words);
      const spoils = (record: object) => {
        const now = reworded(tableRecord, record, sweep);
        return now !== record && !tableRecord.safeParse(now).success;
      };
      return (
        keeperOnly(ctx, msg('only-keeper-withdraw', 'Only the keeper can withdraw other players’ words.')) ??
        refuseIf(
          recordsOf(ctx.table).filter(isPublic).some(spoils),
          msg(
            'without-those-words',
            'Without those words, a sheet would have two things of the same name. Rename one of them first.',
          ),
        )
      );
    },
    decide(tx, { words }) {
      const sweep = sweeperOf(words);
      // A plan for an island that has been landed on repeats that island's public words.
      rewordRecords(tx, (at) => isPublic(at) || (at.kind === 'omen' && tx.table.island.has(at.id)), sweep);
      const reword = <E extends object>(entry: E) => reworded(entrySchema, entry, sweep);
      for (const strand of STRANDS) {
        tx.erasures.push({
          entries: { strand, reword, concerns: (entry) => canSee({ holder: '' }, entry) && reword(entry) !== entry },
        });
      }
      const keeper = nameOfSeat(tx.table, tx.actor);
      tx.notice(
        'sweep',
        msg('keeper-withdraws-some', '{keeper}, as keeper, withdraws some words from everywhere that they stood.', {
          keeper,
        }),
      );
    },
  },
);
