import * as z from 'zod/mini';
import { type Option, rule } from '../../engine';
import { id, msg, refuseIf } from '../../lib';
import {
  ableMariners,
  canPayToll,
  changeScores,
  checkAnswer,
  ODYSSEUS,
  odysseusOf,
  payToll,
  pendingChoicesOf,
} from '../../state';

/** With no mariner named, Odysseus pays. */
export const passBlow = rule(
  'option.pass-blow',
  { debt: id, mariner: z.nullable(id) },
  {
    check: (ctx, { debt: choice, mariner }) =>
      checkAnswer(ctx, choice, 'toll', () =>
        refuseIf(
          mariner !== null && !ableMariners(ctx.table).some(({ id }) => id === mariner),
          msg('mariner-cannot-take', 'That mariner cannot take the blow.'),
        ),
      ),
    decide(tx, args) {
      const toll = pendingChoicesOf(tx.table, 'toll').find(({ id }) => id === args.debt);
      const mariner = ableMariners(tx.table).find(({ id }) => id === args.mariner);
      if (!toll) return;
      if (!mariner) return payToll(tx, toll);
      const { fate } = toll.owing;
      tx.remove(toll);
      changeScores(tx, mariner, { ...mariner.scores, [fate]: mariner.scores[fate] - 1 }, 'blow');
    },
  },
);

export const takeTheBlow: Option = {
  name: msg('take-blow', 'Take the blow'),
  line: msg(
    'odysseus-may-pass',
    'Odysseus may pass the cost of a twist, or of an escape from death, to a mariner, though it be the end of them.',
  ),
  rules: [passBlow],
  holdsOpen: (table, { character, owing }) =>
    character === ODYSSEUS && canPayToll(odysseusOf(table).scores, owing.fate) && ableMariners(table).length > 0,
};
