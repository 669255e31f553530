import { all, byOrder, type Table } from '../../engine';
import type { BodySheet, Piece } from '../../model/records/feats';

export const MAX_GEAR = 60;

export type Gear = Piece & { id: string };
type Weapon = Extract<Piece, { type: 'weapon' }>;

const KNOWN: readonly Gear[] = [
  { id: 'spear', type: 'weapon', name: 'spear', damage: 3, strength: 0 },
  { id: 'sword', type: 'weapon', name: 'sword', damage: 3, strength: 0 },
  { id: 'war-axe', type: 'weapon', name: 'war axe', damage: 3, strength: 3 },
  { id: 'heavy-shield', type: 'armour', name: 'heavy shield', rating: 3 },
  { id: 'helmet', type: 'armour', name: 'helmet', rating: 1 },
  { id: 'hides', type: 'armour', name: 'hides', rating: 1 },
];

export const BARE_HANDS: Weapon = { type: 'weapon', name: 'bare hands', damage: 0, strength: 0 };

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
export function described(piece: Piece): string {
  if (piece.type === 'armour') return `${piece.name} ${piece.rating}`;
  return `${piece.name} ${piece.damage}${piece.strength ? ` (needs Strength ${piece.strength})` : ''}`;
}
