import { guard, need, type Option, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, refuse, refuseIf } from '../../lib';
import { fate } from '../../model';
import {
  ableMariners,
  changeScores,
  checkAnswer,
  inPort,
  isOver,
  marinersOf,
  ODYSSEUS,
  pendingChoicesOf,
  requireChoice,
} from '../../state';
import { setMarinersEach } from '../crew/crew.commands';
import { setSail } from '../crew/departure.commands';
import { startingScores } from '../crew/requirements.effects';
import { pledgeRecruit } from '../scores/reckoning.commands';

/** At Mortality the mariner dies, and at Wanderlust deserts. */
export const loseMariner = rule(
  'option.lose-mariner',
  { debt: id, mariner: id, fate },
  {
    check: (ctx, { debt: choice, mariner }) =>
      checkAnswer(ctx, choice, 'mariner', () =>
        refuseIf(
          !ableMariners(ctx.table).some(({ id }) => id === mariner),
          msg('mariner-already-lost', 'That mariner is already lost.'),
        ),
      ),
    decide(tx, args) {
      const mariner = ableMariners(tx.table).find(({ id }) => id === args.mariner);
      tx.remove({ kind: 'debt', id: args.debt });
      if (mariner) changeScores(tx, mariner, { ...mariner.scores, [args.fate]: 0 }, 'forfeit');
    },
  },
);

/** The Mortality that this command took from Odysseus. Points that a voided roll returns count against it, and corrections not at all. */
function mortalityLost({ entries, followed }: Transaction): number {
  return entries.slice(followed).reduce((lost, entry) => {
    if (entry.kind !== 'scores' || entry.character !== ODYSSEUS || entry.cause === 'correction') return lost;
    const drop = entry.from.mortality - entry.to.mortality;
    return lost + (entry.cause === 'returned' ? drop : Math.max(0, drop));
  }, 0);
}

export const dantesCrew: Option = {
  name: msg('dante-crew', 'Dante’s crew'),
  line: msg(
    'one-mariner-sails',
    'One mariner sails for each point of his Mortality but the last, with no recruits. Every point that goes takes one with it.',
  ),
  shapesCrew: true,
  rules: [loseMariner],
  guards: [
    guard(pledgeRecruit, () => refuse(msg('dante-crew-takes', 'Dante’s crew takes no recruits.'))),
    guard(setMarinersEach, () => refuse(msg('dante-crew-many', 'Dante’s crew is as many as his Mortality, less one.'))),
    guard(setSail, ({ table }) => {
      const extra = marinersOf(table).length - (startingScores(table).mortality - 1);
      return refuseIf(
        extra > 0,
        msg(
          'dante-crew-mariners',
          'Dante’s crew is {extra, plural, one {# mariner} other {# mariners}} too many. Remove some, or raise his Mortality.',
          { extra },
        ),
      );
    }),
  ],
  follow(tx) {
    if (inPort(tx.table)) {
      const crewSize = startingScores(tx.table).mortality - 1;
      if (need(tx.table, 'voyage').crewSize !== crewSize) tx.patch('voyage', 'voyage', { crewSize });
      return;
    }
    if (isOver(tx.table)) return;
    const choices = pendingChoicesOf(tx.table, 'mariner');
    const owed = Math.max(0, Math.min(ableMariners(tx.table).length, choices.length + mortalityLost(tx)));
    for (const choice of choices.slice(owed)) tx.remove(choice);
    for (let count = choices.length; count < owed; count++) requireChoice(tx, ODYSSEUS, { type: 'mariner' });
  },
  lift: (tx) => tx.patch('voyage', 'voyage', { crewSize: null }),
};
