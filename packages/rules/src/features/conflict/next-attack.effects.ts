import { all, need, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Message, msg, type Refusal, refuseIf } from '../../lib';
import type { Conflict } from '../../model';
import { mayGoOn } from '../../state';
import { AT_REST, turnedAbout } from './sides.queries';

/** When a blow or a mercy leaves the defender alive and free, their answer waits near the head of the list. */
export function offerNextAttack(tx: Transaction, fight: Conflict): void {
  if (!fight.combat) return;
  const turned = turnedAbout(tx.table, fight);
  const afresh = (side: Conflict['active']) => ({
    ...side,
    ...AT_REST,
    modifiers: side.modifiers.filter(({ type }) => type !== 'bonus'),
    bought: 0,
    spentLast: false,
  });
  const answer: Conflict = {
    ...turned,
    id: tx.env.newId(),
    stage: 'waiting',
    active: afresh(turned.active),
    resisting: afresh(turned.resisting),
    onMomentum: false,
    riposte: true,
    pleaded: false,
    rescueTried: false,
    roll: null,
    tied: false,
  };
  if (!mayGoOn(tx.table, answer)) tx.put(answer);
}

function waitFor(table: Table, defender: string): Message {
  return msg('next-attack', '{name} {name, select, many {have} other {has}} the next attack.', {
    name: need(table, 'character', defender).name,
  });
}

/** May the attacker begin another fight with the same defender? */
export function checkFreshAttack(table: Table, attacker: string, defender: string): Refusal | null {
  const answer = all(table, 'conflict').some(
    (conflict) =>
      conflict.riposte &&
      conflict.roll === null &&
      conflict.active.character === defender &&
      conflict.resisting.character === attacker,
  );
  return refuseIf(answer, waitFor(table, defender));
}

/** After a standoff the defender strikes first. The attacker may fight on once the defender has offered to part. */
export function checkFightingOn(table: Table, fight: Conflict, starter: string): Refusal | null {
  const { character, agrees } = fight.resisting;
  return refuseIf(
    fight.combat && starter !== character && !agrees && !mayGoOn(table, fight, character),
    waitFor(table, character),
  );
}
