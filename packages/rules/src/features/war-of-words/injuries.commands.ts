import * as z from 'zod/mini';
import { need, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, type Message, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { MAX_QUALITIES } from '../../model';
import { type Hurt, hurt, MAX_ITEMS } from '../../model/records/war-of-words';
import { giveVulnerability, gmOnly, underWay } from '../../state';
import { STANCE_WORDS } from './names';
import { sheetOf } from './ready-made.queries';
import { nameOf } from './war.queries';

export function hindrance({ hinders }: Pick<Hurt, 'hinders'>): Message {
  return hinders
    ? msg('hinders-verbs', 'hinders {name} verbs', { name: STANCE_WORDS[hinders] })
    : msg('hinders-general-verbs', 'hinders general verbs');
}

export function roomForInjury(table: Table, character: string): Refusal | null {
  if (!table.character.has(character)) return refuse(msg('no-such-character', 'There is no such character.'));
  const full = sheetOf(table, character).injuries.length >= MAX_ITEMS;
  return refuseIf(
    full,
    msg('injuries-already', '{name} has {most} injuries already.', { name: nameOf(table, character), most: MAX_ITEMS }),
  );
}

/** Returns what to tell the chronicle. */
export function inflict(tx: Transaction, character: string, injury: Hurt): Message {
  const sheet = sheetOf(tx.table, character);
  tx.put({ ...sheet, injuries: [...sheet.injuries, { id: tx.env.newId(), ...injury }] });
  return msg('injured-which', '{name} is injured: “{words}”, which {hindrance}.', {
    name: nameOf(tx.table, character),
    words: injury.words,
    hindrance: hindrance(injury),
  });
}

export const addInjury = rule(
  'words.injure',
  { character: id, injury: hurt },
  {
    check: (ctx, { character }) =>
      gmOnly(ctx, msg('only-gm-record-injury', 'Only the GM can record an injury.')) ??
      underWay(ctx) ??
      roomForInjury(ctx.table, character),
    decide: (tx, { character, injury }) => tx.notice('conflict', inflict(tx, character, injury)),
  },
);

/** Takes an injury off the sheet. One that is `lasting` becomes a vulnerability. */
export const closeInjury = rule(
  'words.close-injury',
  { character: id, injury: id, lasting: z.boolean() },
  {
    check(ctx, { character, injury, lasting }) {
      const found = ctx.table.wordSheet.get(character)?.injuries.some(({ id }) => id === injury);
      const full = (ctx.table.character.get(character)?.vulnerabilities.length ?? 0) >= MAX_QUALITIES;
      return (
        gmOnly(ctx, msg('only-gm-say-what', 'Only the GM can say what becomes of an injury.')) ??
        underWay(ctx) ??
        refuseIf(!found, msg('injury-no-longer', 'That injury is no longer on the sheet.')) ??
        refuseIf(
          lasting && full,
          msg('vulnerabilities-already-mend-one', 'They have {most} vulnerabilities already. Mend one first.', {
            most: MAX_QUALITIES,
          }),
        )
      );
    },
    decide(tx, { character, injury, lasting }) {
      const sheet = need(tx.table, 'wordSheet', character);
      const words = sheet.injuries.find(({ id }) => id === injury)?.words ?? '';
      tx.put({ ...sheet, injuries: sheet.injuries.filter(({ id }) => id !== injury) });
      if (lasting) giveVulnerability(tx, character, words);
      else
        tx.notice(
          'conflict',
          msg('healed', '{name} is healed of “{words}”.', { name: nameOf(tx.table, character), words }),
        );
    },
  },
);
