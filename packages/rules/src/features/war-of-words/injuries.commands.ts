import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { need, type Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { MAX_QUALITIES } from '../../model/records/crew';
import { type Hurt, hurt, MAX_ITEMS } from '../../model/records/war-of-words';
import { underWay } from '../../state/phases.queries';
import { gmOnly } from '../../state/seats.queries';
import { afflict } from '../../state/vulnerabilities.effects';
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
export function inflict(draft: Draft, character: string, injury: Hurt): string {
  const sheet = sheetOf(draft.table, character);
  draft.put({ ...sheet, injuries: [...sheet.injuries, { id: draft.env.newId(), ...injury }] });
  return `${nameOf(draft.table, character)} is injured: “${injury.words}”, which ${hindrance(injury)}.`;
}

export const addInjury = rule(
  'words.injure',
  { character: id, injury: hurt },
  {
    check: (scene, { character }) =>
      gmOnly(scene, 'record an injury') ?? underWay(scene) ?? roomForInjury(scene.table, character),
    decide: (draft, { character, injury }) => draft.notice('conflict', inflict(draft, character, injury)),
  },
);

/** Takes an injury off the sheet. One that is `lasting` becomes a vulnerability. */
export const closeInjury = rule(
  'words.close-injury',
  { character: id, injury: id, lasting: z.boolean() },
  {
    check(scene, { character, injury, lasting }) {
      const found = scene.table.wordSheet.get(character)?.injuries.some(({ id }) => id === injury);
      const full = (scene.table.character.get(character)?.vulnerabilities.length ?? 0) >= MAX_QUALITIES;
      return (
        gmOnly(scene, 'say what becomes of an injury') ??
        underWay(scene) ??
        refuseIf(!found, 'That injury is no longer on the sheet.') ??
        refuseIf(lasting && full, `They have ${MAX_QUALITIES} vulnerabilities already. Mend one first.`)
      );
    },
    decide(draft, { character, injury, lasting }) {
      const sheet = need(draft.table, 'wordSheet', character);
      const words = sheet.injuries.find(({ id }) => id === injury)?.words ?? '';
      draft.put({ ...sheet, injuries: sheet.injuries.filter(({ id }) => id !== injury) });
      if (lasting) afflict(draft, character, words);
      else draft.notice('conflict', `${nameOf(draft.table, character)} is healed of “${words}”.`);
    },
  },
);
