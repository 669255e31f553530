import * as z from 'zod/mini';
import { all, need, nextOrder, type RuleContext, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { does, id, listed, type Refusal, refuse, refuseIf } from '../../lib';
import { type BodySheet, type Particulars, particulars, piece } from '../../model/records/feats';
import { checkActsFor, gmOnly, inPort, isGm, nameOfSeat, notOver } from '../../state';
import { armoursOf, described, gearOf, MAX_GEAR, weaponOf, weaponsOf, wornBy } from './armoury.queries';
import { ABILITIES, abilitiesSaid, fullHealth, hitPointsAfter, makeSheet, method, titled } from './sheets.effects';

/** A sheet is its player’s and the GM’s. While its character is in a feat, it is the GM’s alone. */
export function mayOutfit(ctx: RuleContext, who: string): Refusal | null {
  const character = ctx.table.character.get(who);
  if (!character) return refuse('There is no such character.');
  const feat = ctx.table.feat.get('feat');
  const busy = feat?.verdict === null && feat.entrants.some((entrant) => entrant.character === who);
  return (
    notOver(ctx) ??
    refuseIf(feat?.door?.character === who, `${does(character.name, 'is')} at Death’s Door.`) ??
    (isGm(ctx)
      ? null
      : (checkActsFor(ctx, character.seat) ?? refuseIf(busy, 'During a feat, only the GM can change this sheet.')))
  );
}

/** In port, sheets change unannounced, unless dice were rolled. */
function announce(tx: Transaction, what: string): void {
  if (!inPort(tx.table) || tx.drawn) tx.notice('correction', `${nameOfSeat(tx.table, tx.actor)} ${what}.`);
}

export const makeBodySheet = rule(
  'feat.make-sheet',
  { character: id, method, again: z.boolean() },
  {
    check: (ctx, { character, again }) =>
      mayOutfit(ctx, character) ??
      refuseIf(!again && ctx.table.bodySheet.has(character), 'That sheet has been made already.'),
    decide(tx, args) {
      const character = need(tx.table, 'character', args.character);
      const sheet = makeSheet(tx, character, args.method);
      announce(
        tx,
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
    check(ctx, { character, changes }) {
      const { table } = ctx;
      const sheet = table.bodySheet.get(character);
      if (!sheet) return mayOutfit(ctx, character) ?? refuse('Make the sheet first.');
      const next = revised(sheet, changes);
      return (
        mayOutfit(ctx, character) ??
        checkArms(table, changes) ??
        refuseIf(changes.hitPoints === 0, 'Only a blow or a fall can take the last hit point.') ??
        refuseIf(next.hitPoints > fullHealth(next), `Hit points cannot pass Body, which is ${fullHealth(next)}.`) ??
        refuseIf(differences(table, sheet, next).length === 0, 'Nothing has been changed.')
      );
    },
    decide(tx, { character, changes }) {
      const sheet = need(tx.table, 'bodySheet', character);
      const next = revised(sheet, changes);
      tx.put(next);
      const { name } = need(tx.table, 'character', character);
      announce(tx, `changes ${name}’s sheet: ${differences(tx.table, sheet, next).join(', ')}`);
    },
  },
);

export const addGear = rule(
  'feat.add-gear',
  { piece },
  {
    check: (ctx, { piece }) =>
      notOver(ctx) ??
      refuseIf(ctx.table.gear.size >= MAX_GEAR, `A table can add at most ${MAX_GEAR} pieces of gear.`) ??
      refuseIf(
        gearOf(ctx.table).some(({ name }) => name.toLowerCase() === piece.name.toLowerCase()),
        `This table already has “${piece.name}”.`,
      ),
    decide(tx, { piece }) {
      tx.put({ kind: 'gear', id: tx.env.newId(), order: nextOrder(all(tx.table, 'gear')), piece });
      announce(tx, `adds to the table’s gear: ${described(piece)}`);
    },
  },
);

export const removeGear = rule(
  'feat.remove-gear',
  { gear: id },
  {
    check: (ctx, { gear }) =>
      gmOnly(ctx, 'remove gear') ??
      notOver(ctx) ??
      refuseIf(!ctx.table.gear.has(gear), 'That is not among the gear that this table has added.'),
    decide(tx, args) {
      const gear = need(tx.table, 'gear', args.gear);
      tx.remove(gear);
      for (const sheet of all(tx.table, 'bodySheet')) {
        if (sheet.weapon === gear.id) tx.put({ ...sheet, weapon: null });
        if (sheet.armour.includes(gear.id)) tx.put({ ...sheet, armour: sheet.armour.filter((id) => id !== gear.id) });
      }
      announce(tx, `removes from the table’s gear: ${gear.piece.name}`);
    },
  },
);
