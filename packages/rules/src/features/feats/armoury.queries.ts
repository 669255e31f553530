import { all, byOrder, type Table } from '../../engine';
import { type Message, msg, type Phrase, series } from '../../lib';
import type { BodySheet, Piece } from '../../model/records/feats';

export const MAX_GEAR = 60;

/** The game’s own gear is named in each reader’s language. */
type Named<P> = P extends Piece ? Omit<P, 'name'> & { name: Phrase } : never;
export type Gear = Named<Piece> & { id: string };
type Weapon = Extract<Named<Piece>, { type: 'weapon' }>;

const KNOWN: readonly Gear[] = [
  { id: 'spear', type: 'weapon', name: msg('spear', 'spear'), damage: 3, strength: 0 },
  { id: 'sword', type: 'weapon', name: msg('sword', 'sword'), damage: 3, strength: 0 },
  { id: 'war-axe', type: 'weapon', name: msg('war-axe', 'war axe'), damage: 3, strength: 3 },
  { id: 'heavy-shield', type: 'armour', name: msg('heavy-shield', 'heavy shield'), rating: 3 },
  { id: 'helmet', type: 'armour', name: msg('helmet', 'helmet'), rating: 1 },
  { id: 'hides', type: 'armour', name: msg('hides', 'hides'), rating: 1 },
];

export const BARE_HANDS: Weapon = { type: 'weapon', name: msg('bare-hands', 'bare hands'), damage: 0, strength: 0 };

/** The game’s own gear, and then the table’s. */
export function gearOf(table: Table): Gear[] {
  const added = all(table, 'gear').sort(byOrder);
  return [...KNOWN, ...added.map(({ id, piece }) => ({ id, ...piece }))];
}

export function weaponsOf(table: Table) {
  return gearOf(table).filter((gear) => gear.type === 'weapon');
}

export function armoursOf(table: Table) {
  return gearOf(table).filter((gear) => gear.type === 'armour');
}

export function weaponOf(table: Table, { weapon }: Pick<BodySheet, 'weapon'>): Weapon {
  return weaponsOf(table).find(({ id }) => id === weapon) ?? BARE_HANDS;
}

export function wornBy(table: Table, { armour }: Pick<BodySheet, 'armour'>) {
  return armoursOf(table).filter(({ id }) => armour.includes(id));
}

export function armourOf(table: Table, sheet: BodySheet): number {
  return wornBy(table, sheet).reduce((sum, { rating }) => sum + rating, 0);
}

/** "helmet 1", "war axe 3 (needs Strength 3)". */
export function described(piece: Named<Piece>): Message {
  if (piece.type === 'armour') return series([piece.name, `${piece.rating}`]);
  return piece.strength
    ? msg('needs-strength', '{piece} {damage} (needs Strength {strength})', {
        piece: piece.name,
        damage: piece.damage,
        strength: piece.strength,
      })
    : series([piece.name, `${piece.damage}`]);
}
