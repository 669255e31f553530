import * as z from 'zod/mini';
import { need, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, type Refusal, refuse, refuseIf } from '../../lib';
import { MAX_QUALITIES } from '../../model';
import { type Hurt, hurt, MAX_ITEMS } from '../../model/records/war-of-words';
import { giveVulnerability, gmOnly, underWay } from '../../state';
import { sheetOf } from './ready-made.queries';
import { nameOf } from './war.queries';

export function hindrance({ hinders }: Pick<Hurt, 'hinders'>): string {
  return `hinders ${hinders ?? 'general'} verbs`;
}

export function roomForInjury(table: Table, character: string): Refusal | null {
  if (!table.character.has(character)) return refuse('There is no such character.');
  const full = sheetOf(table, character).injuries.length >= MAX_ITEMS;
  return refuseIf(full, `${nameOf(table, character)} has ${MAX_ITEMS} injuries already.`);
}

/** Returns what to tell the chronicle. */
export function inflict(tx: Transaction, character: string, injury: Hurt): string {
  const sheet = sheetOf(tx.table, character);
  tx.put({ ...sheet, injuries: [...sheet.injuries, { id: tx.env.newId(), ...injury }] });
  return `${nameOf(tx.table, character)} is injured: “${injury.words}”, which ${hindrance(injury)}.`;
}

export const addInjury = rule(
  'words.injure',
  { character: id, injury: hurt },
  {
    check: (ctx, { character }) =>
      gmOnly(ctx, 'record an injury') ?? underWay(ctx) ?? roomForInjury(ctx.table, character),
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
        gmOnly(ctx, 'say what becomes of an injury') ??
        underWay(ctx) ??
        refuseIf(!found, 'That injury is no longer on the sheet.') ??
        refuseIf(lasting && full, `They have ${MAX_QUALITIES} vulnerabilities already. Mend one first.`)
      );
    },
    decide(tx, { character, injury, lasting }) {
      const sheet = need(tx.table, 'wordSheet', character);
      const words = sheet.injuries.find(({ id }) => id === injury)?.words ?? '';
      tx.put({ ...sheet, injuries: sheet.injuries.filter(({ id }) => id !== injury) });
      if (lasting) giveVulnerability(tx, character, words);
      else tx.notice('conflict', `${nameOf(tx.table, character)} is healed of “${words}”.`);
    },
  },
);
