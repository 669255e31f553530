import * as z from 'zod/mini';
import { all, need, nextOrder, type RuleContext, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, inEnglish, type Message, msg, type Phrase, type Refusal, refuse, refuseIf, series } from '../../lib';
import { type BodySheet, type Particulars, particulars, piece } from '../../model/records/feats';
import { checkActsFor, gmOnly, inPort, isGm, nameOfSeat, notOver } from '../../state';
import { armoursOf, described, gearOf, MAX_GEAR, weaponOf, weaponsOf, wornBy } from './armoury.queries';
import {
  ABILITIES,
  abilitiesSaid,
  fullHealth,
  hitPointsAfter,
  makeSheet,
  method,
  SKILL_NAMES,
  scoreSaid,
} from './sheets.effects';

/** A sheet is its player’s and the GM’s. While its character is in a feat, it is the GM’s alone. */
export function mayOutfit(ctx: RuleContext, who: string): Refusal | null {
  const character = ctx.table.character.get(who);
  if (!character) return refuse(msg('no-such-character', 'There is no such character.'));
  const feat = ctx.table.feat.get('feat');
  const busy = feat?.verdict === null && feat.entrants.some((entrant) => entrant.character === who);
  return (
    notOver(ctx) ??
    refuseIf(
      feat?.door?.character === who,
      msg('is-at-death-s-door', '{name} {name, select, many {are} other {is}} at Death’s Door.', {
        name: character.name,
      }),
    ) ??
    (isGm(ctx)
      ? null
      : (checkActsFor(ctx, character.seat) ??
        refuseIf(busy, msg('during-feat-only', 'During a feat, only the GM can change this sheet.'))))
  );
}

/** In port, sheets change unannounced, unless dice were rolled. */
function announce(tx: Transaction, deed: (player: Phrase) => Message): void {
  if (!inPort(tx.table) || tx.drawn) tx.notice('correction', deed(nameOfSeat(tx.table, tx.actor)));
}

export const makeBodySheet = rule(
  'feat.make-sheet',
  { character: id, method, again: z.boolean() },
  {
    check: (ctx, { character, again }) =>
      mayOutfit(ctx, character) ??
      refuseIf(
        !again && ctx.table.bodySheet.has(character),
        msg('sheet-been-made', 'That sheet has been made already.'),
      ),
    decide(tx, args) {
      const character = need(tx.table, 'character', args.character);
      const sheet = makeSheet(tx, character, args.method);
      announce(tx, (player) =>
        args.method === 'rolled'
          ? msg('rolls-abilities', '{player} rolls {name}’s abilities: {abilities}.', {
              player,
              name: character.name,
              abilities: abilitiesSaid(sheet),
            })
          : msg('sets-abilities', '{player} sets {name}’s abilities: {abilities}.', {
              player,
              name: character.name,
              abilities: abilitiesSaid(sheet),
            }),
      );
    },
  },
);

export function revised(sheet: BodySheet, changes: Partial<Particulars>): BodySheet {
  const next = { ...sheet, ...changes };
  const hitPoints = changes.hitPoints ?? hitPointsAfter(sheet, next);
  return { ...next, hitPoints, skills: [...new Set(next.skills)], armour: [...new Set(next.armour)] };
}

function differences(table: Table, was: BodySheet, now: BodySheet): Message[] {
  const lines = (sheet: BodySheet) => [
    ...[...ABILITIES, 'discord' as const, 'rout' as const, 'pathos' as const].map((field) =>
      scoreSaid(field, sheet[field]),
    ),
    msg('hit-points-hitpoints', 'hit points {hitPoints}', { hitPoints: sheet.hitPoints }),
    sheet.skills.length
      ? msg('skilled', 'skilled in {faces}', {
          faces: sheet.skills.toSorted().map((skill) => SKILL_NAMES[skill]),
        })
      : msg('no-skills', 'no skills'),
    msg('armed', 'armed with {weapon}', { weapon: weaponOf(table, sheet).name }),
    sheet.armour.length
      ? msg('wearing', 'wearing {armour}', { armour: wornBy(table, sheet).map(({ name }) => name) })
      : msg('wearing-no-armour', 'wearing no armour'),
  ];
  const before = lines(was);
  return lines(now).filter((line, place) => line.text !== before[place]?.text);
}

export function checkArms(table: Table, { weapon, armour = [] }: Partial<Particulars>): Refusal | null {
  const among = (gear: readonly { id: string }[], id: string) => gear.some((piece) => piece.id === id);
  return (
    refuseIf(weapon && !among(weaponsOf(table), weapon), msg('table-no-such', 'This table has no such weapon.')) ??
    refuseIf(
      !armour.every((id) => among(armoursOf(table), id)),
      msg('table-no-such-armour', 'This table has no such armour.'),
    )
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
      if (!sheet) return mayOutfit(ctx, character) ?? refuse(msg('make-sheet-first', 'Make the sheet first.'));
      const next = revised(sheet, changes);
      return (
        mayOutfit(ctx, character) ??
        checkArms(table, changes) ??
        refuseIf(
          changes.hitPoints === 0,
          msg('only-blow-fall', 'Only a blow or a fall can take the last hit point.'),
        ) ??
        refuseIf(
          next.hitPoints > fullHealth(next),
          msg('hit-points-cannot', 'Hit points cannot pass Body, which is {fullHealth}.', {
            fullHealth: fullHealth(next),
          }),
        ) ??
        refuseIf(differences(table, sheet, next).length === 0, msg('nothing-been-changed', 'Nothing has been changed.'))
      );
    },
    decide(tx, { character, changes }) {
      const sheet = need(tx.table, 'bodySheet', character);
      const next = revised(sheet, changes);
      tx.put(next);
      const { name } = need(tx.table, 'character', character);
      const changed = series(differences(tx.table, sheet, next), ', ');
      announce(tx, (player) =>
        msg('changes-sheet', '{player} changes {name}’s sheet: {changes}.', { player, name, changes: changed }),
      );
    },
  },
);

export const addGear = rule(
  'feat.add-gear',
  { piece },
  {
    check: (ctx, { piece }) =>
      notOver(ctx) ??
      refuseIf(
        ctx.table.gear.size >= MAX_GEAR,
        msg('table-add-most', 'A table can add at most {most} pieces of gear.', { most: MAX_GEAR }),
      ) ??
      refuseIf(
        gearOf(ctx.table).some(({ name }) => inEnglish(name).toLowerCase() === piece.name.toLowerCase()),
        msg('table-already', 'This table already has “{piece}”.', { piece: piece.name }),
      ),
    decide(tx, { piece }) {
      tx.put({ kind: 'gear', id: tx.env.newId(), order: nextOrder(all(tx.table, 'gear')), piece });
      announce(tx, (player) =>
        msg('adds-table-gear', '{player} adds to the table’s gear: {described}.', {
          player,
          described: described(piece),
        }),
      );
    },
  },
);

export const removeGear = rule(
  'feat.remove-gear',
  { gear: id },
  {
    check: (ctx, { gear }) =>
      gmOnly(ctx, msg('only-gm-remove', 'Only the GM can remove gear.')) ??
      notOver(ctx) ??
      refuseIf(
        !ctx.table.gear.has(gear),
        msg('not-among-gear', 'That is not among the gear that this table has added.'),
      ),
    decide(tx, args) {
      const gear = need(tx.table, 'gear', args.gear);
      tx.remove(gear);
      for (const sheet of all(tx.table, 'bodySheet')) {
        if (sheet.weapon === gear.id) tx.put({ ...sheet, weapon: null });
        if (sheet.armour.includes(gear.id)) tx.put({ ...sheet, armour: sheet.armour.filter((id) => id !== gear.id) });
      }
      announce(tx, (player) =>
        msg('removes-table-gear', '{player} removes from the table’s gear: {piece}.', {
          player,
          piece: gear.piece.name,
        }),
      );
    },
  },
);
