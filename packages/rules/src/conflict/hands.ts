import { isGm, speaksFor } from '../seats/seats';
import type { Scene } from '../table/scene';
import { all } from '../table/table';
import { ROLES, type Role } from './pool';
import type { Conflict, Hand } from './records';

/** The actor's own hidden dice in the live roll. */
export function ownHand({ table, actor }: Scene): Hand | undefined {
  const holder = table.seat.get(actor)?.holder;
  return all(table, 'hand').find((hand) => hand.holder === holder);
}

/** Whose word the roll still waits for, among those that the actor can give. */
export function wordsOwed(scene: Scene, conflict: Conflict): (Role | 'gm')[] {
  const sides = ROLES.filter((role) => !conflict[role].ready && speaksFor(scene, conflict[role].seat));
  return isGm(scene) && !conflict.gmReady ? [...sides, 'gm'] : sides;
}
