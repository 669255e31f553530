import * as z from 'zod/mini';
import type { Scene } from '../../engine/context';
import { rule } from '../../engine/rule';
import { all, need, nextOrder, type Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id } from '../../lib/fields';
import { type Refusal, refuse, refuseIf } from '../../lib/refusal';
import { listed } from '../../lib/wording';
import { type BodySheet, type Particulars, particulars, piece } from '../../model/records/feats';
import { inPort, notOver } from '../../state/phases.queries';
import { choiceOf, gmOnly, isGm, nameOfSeat } from '../../state/seats.queries';
import { armoursOf, described, gearOf, MAX_GEAR, weaponOf, weaponsOf, wornBy } from './armoury.queries';
import { ABILITIES, abilitiesSaid, fullHealth, hitPointsAfter, makeSheet, method, titled } from './sheets.effects';

/** A sheet is its player’s and the GM’s. While its character is in a feat, it is the GM’s alone. */
export function mayOutfit(scene: Scene, who: string): Refusal | null {
  const character = scene.table.character.get(who);
  if (!character) return refuse('There is no such character.');
  const feat = scene.table.feat.get('feat');
  const busy = feat?.verdict === null && feat.entrants.some((entrant) => entrant.character === who);
  return (
    notOver(scene) ??
    refuseIf(feat?.door?.character === who, `${character.name} is at Death’s Door.`) ??
    (isGm(scene)
      ? null
      : (choiceOf(scene, character.seat) ?? refuseIf(busy, 'During a feat, only the GM can change this sheet.')))
  );
}

function announce(draft: Draft, what: string): void {
  if (!inPort(draft.table)) draft.notice('correction', `${nameOfSeat(draft.table, draft.actor)} ${what}.`);
}

export const makeBodySheet = rule(
  'feat.make-sheet',
  { character: id, method, again: z.boolean() },
  {
    check: (scene, { character, again }) =>
      mayOutfit(scene, character) ??
      refuseIf(!again && scene.table.bodySheet.has(character), 'That sheet has been made already.'),
    decide(draft, args) {
      const character = need(draft.table, 'character', args.character);
      const sheet = makeSheet(draft, character, args.method);
      announce(
        draft,
        `${args.method === 'rolled' ? 'rolls' : 'sets'} ${character.name}’s abilities: ${abilitiesSaid(sheet)}`,
      );
    },
  },
);

export function revised(sheet: BodySheet, changes: Partial<Particulars>): BodySheet {
  const next = { ...sheet, ...changes };
  const hitPoints = changes.hitPoints ?? hitPointsAfter(sheet, next);
  return { ...next, hitPoints, skills: [...new Set(next.skills)], armour: [...new Set(next.armour)] };
}

function differences(table: Table, was: BodySheet, now: BodySheet): string[] {
  const lines = (sheet: BodySheet) => [
    ...[...ABILITIES, 'discord' as const, 'rout' as const, 'pathos' as const].map(
      (field) => `${titled(field)} ${sheet[field]}`,
    ),
    `hit points ${sheet.hitPoints}`,
    sheet.skills.length ? `skilled in ${listed(sheet.skills.toSorted())}` : 'no skills',
    `armed with ${weaponOf(table, sheet).name}`,
    `wearing ${listed(wornBy(table, sheet).map(({ name }) => name)) || 'no armour'}`,
  ];
  const before = lines(was);
  return lines(now).filter((line, place) => line !== before[place]);
}

export function checkArms(table: Table, { weapon, armour = [] }: Partial<Particulars>): Refusal | null {
  const among = (gear: readonly { id: string }[], id: string) => gear.some((piece) => piece.id === id);
  return (
    refuseIf(weapon && !among(weaponsOf(table), weapon), 'This table has no such weapon.') ??
    refuseIf(!armour.every((id) => among(armoursOf(table), id)), 'This table has no such armour.')
  );
}

/** It carries only what was edited, so that a form left open cannot undo a wound. */
export const reviseBodySheet = rule(
  'feat.revise-sheet',
  { character: id, changes: z.partial(particulars) },
  {
    check(scene, { character, changes }) {
      const { table } = scene;
      const sheet = table.bodySheet.get(character);
      if (!sheet) return mayOutfit(scene, character) ?? refuse('Make the sheet first.');
      const next = revised(sheet, changes);
      return (
        mayOutfit(scene, character) ??
        checkArms(table, changes) ??
        refuseIf(changes.hitPoints === 0, 'Only a blow or a fall can take the last hit point.') ??
        refuseIf(next.hitPoints > fullHealth(next), `Hit points cannot pass Body, which is ${fullHealth(next)}.`) ??
        refuseIf(differences(table, sheet, next).length === 0, 'Nothing has been changed.')
      );
    },
    decide(draft, { character, changes }) {
      const sheet = need(draft.table, 'bodySheet', character);
      const next = revised(sheet, changes);
      draft.put(next);
      const { name } = need(draft.table, 'character', character);
      announce(draft, `changes ${name}’s sheet: ${differences(draft.table, sheet, next).join(', ')}`);
    },
  },
);

export const addGear = rule(
  'feat.add-gear',
  { piece },
  {
    check: (scene, { piece }) =>
      notOver(scene) ??
      refuseIf(scene.table.gear.size >= MAX_GEAR, `A table can add at most ${MAX_GEAR} pieces of gear.`) ??
      refuseIf(
        gearOf(scene.table).some(({ name }) => name.toLowerCase() === piece.name.toLowerCase()),
        `This table already has “${piece.name}”.`,
      ),
    decide(draft, { piece }) {
      draft.put({ kind: 'gear', id: draft.env.newId(), order: nextOrder(all(draft.table, 'gear')), piece });
      announce(draft, `adds to the table’s gear: ${described(piece)}`);
    },
  },
);

export const removeGear = rule(
  'feat.remove-gear',
  { gear: id },
  {
    check: (scene, { gear }) =>
      gmOnly(scene, 'remove gear') ??
      notOver(scene) ??
      refuseIf(!scene.table.gear.has(gear), 'That is not among the gear that this table has added.'),
    decide(draft, args) {
      const gear = need(draft.table, 'gear', args.gear);
      draft.remove(gear);
      for (const sheet of all(draft.table, 'bodySheet')) {
        if (sheet.weapon === gear.id) draft.put({ ...sheet, weapon: null });
        if (sheet.armour.includes(gear.id))
          draft.put({ ...sheet, armour: sheet.armour.filter((id) => id !== gear.id) });
      }
      announce(draft, `removes from the table’s gear: ${gear.piece.name}`);
    },
  },
);
