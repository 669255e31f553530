import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg } from '../../lib';
import { type Conflict, eachFate, eachRole } from '../../model';
import { capOf, changeScores, THE_FATES } from '../../state';
import { AT_REST, paymentsOf } from './sides.queries';
import { changeTerms } from './stage.effects';

/** Returns the points that were paid for a roll. */
function refund(tx: Transaction, { resisting }: Conflict): void {
  for (const { character, points } of paymentsOf(resisting)) {
    const payer = need(tx.table, 'character', character);
    if (payer.type === 'figure') continue;
    changeScores(
      tx,
      payer,
      eachFate((fate) => Math.min(capOf(payer), payer.scores[fate] + points[fate])),
      'returned',
    );
  }
}

/** Gives up a roll, and keeps its conflict: the goal, the dice that were gathered and the helpers. */
export function gatherAgain(tx: Transaction, conflict: Conflict): void {
  refund(tx, conflict);
  const sides = eachRole((role) => ({ ...conflict[role], ready: false, agrees: false, locked: false }));
  changeTerms(tx, { ...conflict, ...sides, stage: 'gathering', gmReady: false, voidAsked: false }, null);
}

/** Voids a conflict that has not been revealed. Its dice are never shown, and this roll's points return. */
export function annul(tx: Transaction, conflict: Conflict): void {
  const { active, resisting, stage } = conflict;
  const refunds = stage === 'placing' ? paymentsOf(resisting) : [];
  const { goal, combat } = conflict;
  const calledOff = combat
    ? msg('fight-broken-off', 'The fight is broken off: “{goal}”.', { goal })
    : msg('conflict-called-off', 'The conflict is called off: “{goal}”.', { goal });
  tx.notice(
    'conflict',
    stage === 'placing'
      ? refunds.length
        ? msg('roll-voided-unseen', 'The roll is voided, unseen: “{goal}”. The spent points return.', { goal })
        : msg('the-roll-is-voided-unseen', 'The roll is voided, unseen: “{goal}”.', { goal })
      : calledOff,
  );
  if (stage === 'placing') tx.clear('hand');

  if (stage === 'placing') refund(tx, conflict);

  // A tie goes back to standing open, unless the Fates would at once press it again.
  if (!conflict.tied || conflict[conflict.combat ? 'resisting' : 'active'].seat === THE_FATES) {
    tx.remove(conflict);
    const hold = conflict.breaks === null ? undefined : tx.table.conflict.get(conflict.breaks);
    if (hold) tx.put({ ...hold, rescueTried: false });
    return;
  }
  const sides = { active: { ...active, ...AT_REST }, resisting: { ...resisting, ...AT_REST } };
  tx.put({ ...conflict, ...sides, stage: 'open', voidAsked: false, gmReady: false });
}
