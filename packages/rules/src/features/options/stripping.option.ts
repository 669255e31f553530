import { all, type Option, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { id, msg, refuseIf } from '../../lib';
import type { Epithet } from '../../model';
import {
  checkAnswer,
  inPort,
  isDoomed,
  isOver,
  liveConflict,
  ODYSSEUS,
  odysseusOf,
  pendingChoicesOf,
  requireChoice,
  styled,
} from '../../state';

function isStripped(table: Table, epithet: string): boolean {
  return table.shelved.get(epithet)?.vessel === null;
}

/** Which of his epithets are his to pick from now, and which way they would go. One that is in an object still counts as his. */
export function reckonEpithets(table: Table): { falling: boolean; count: number; choices: Epithet[] } {
  const { epithets, scores } = odysseusOf(table);
  const kept = epithets.filter(({ id }) => !isStripped(table, id));
  const excess = kept.length - Math.min(scores.mortality, scores.wanderlust, epithets.length);
  const choices = excess > 0 ? kept : epithets.filter((epithet) => !kept.includes(epithet));
  return { falling: excess > 0, count: Math.abs(excess), choices };
}

function restore(tx: Transaction, epithet: Epithet): void {
  tx.remove({ kind: 'shelved', id: epithet.id });
  tx.notice('crew', msg('he-again', 'He is {name} again.', { name: styled(odysseusOf(tx.table).name, epithet) }));
}

export const pickEpithet = rule(
  'option.pick-epithet',
  { debt: id, epithet: id },
  {
    check: (ctx, { debt: choice, epithet }) =>
      checkAnswer(ctx, choice, 'stripping', () =>
        refuseIf(
          !reckonEpithets(ctx.table).choices.some(({ id }) => id === epithet),
          msg('epithet-not-one', 'That epithet is not one to pick from.'),
        ),
      ),
    decide(tx, args) {
      const { falling, choices } = reckonEpithets(tx.table);
      const epithet = choices.find(({ id }) => id === args.epithet);
      tx.remove({ kind: 'debt', id: args.debt });
      if (!epithet) return;
      if (!falling) return restore(tx, epithet);
      tx.put({ kind: 'shelved', id: epithet.id, owner: ODYSSEUS, vessel: null });
      tx.notice(
        'crew',
        msg('nobody-calls-him', 'Nobody calls him {name} any more.', {
          name: styled(odysseusOf(tx.table).name, epithet),
        }),
      );
    },
  },
);

export const stripping: Option = {
  name: msg('stripping', 'Stripping'),
  line: msg(
    'his-end-nears',
    'As his end nears, his names desert him: his lower score caps how many epithets he keeps. His player chooses them.',
  ),
  rules: [pickEpithet],
  follow(tx) {
    const { table } = tx;
    const odysseus = odysseusOf(table);
    for (const record of all(table, 'shelved')) {
      if (!record.vessel && !odysseus.epithets.some(({ id }) => id === record.id)) tx.remove(record);
    }
    const live = liveConflict(table);
    const betweenConflicts = !live || (live.stage === 'gathering' && live.roll === null);
    const { falling, count, choices } = reckonEpithets(table);
    const due = count > 0 && !inPort(table) && !isOver(table) && !isDoomed(odysseus);
    // Where all that fell away may return, there is nothing to pick.
    const choosing = due && (falling || count < choices.length);
    const [choice] = pendingChoicesOf(table, 'stripping');

    if (choice && !choosing) tx.remove(choice);
    if (!due || !betweenConflicts) return;
    if (!choosing) for (const epithet of choices) restore(tx, epithet);
    else if (!choice) requireChoice(tx, ODYSSEUS, { type: 'stripping' });
  },
  lift(tx) {
    for (const record of all(tx.table, 'shelved')) if (!record.vessel) tx.remove(record);
    for (const choice of pendingChoicesOf(tx.table, 'stripping')) tx.remove(choice);
  },
};
