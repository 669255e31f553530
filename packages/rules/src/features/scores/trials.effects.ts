import type { Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { FATES, type TrialKind } from '../../model';
import { changeScores, figuresOf, freeToAct, isAlone, islandOf, notDoomed, ODYSSEUS, odysseusOf } from '../../state';

/** The next trial, and who poses it. If its own figure has gone, another stands in, and with none left it lapses. */
export function nextTrial(table: Table): { trial: TrialKind; figure: string } | null {
  const trials = table.trials.get('trials');
  const [next] = isAlone(table) && trials && trials.island === islandOf(table)?.id ? trials.ahead : [];
  if (!next || notDoomed(table, ODYSSEUS)) return null;
  const figure = [next.figure, ...figuresOf(table).map(({ id }) => id)].find((id) => !freeToAct(table, id));
  return figure ? { trial: next.trial, figure } : null;
}

/** At a lone player's reckoning, one of Odysseus's scores falls by 1, even to 0. */
export function takeFatesDue(tx: Transaction): void {
  if (!isAlone(tx.table)) return;
  const odysseus = odysseusOf(tx.table);
  const fate = FATES[tx.die(FATES.length) - 1] ?? 'mortality';
  changeScores(tx, odysseus, { ...odysseus.scores, [fate]: Math.max(0, odysseus.scores[fate] - 1) }, 'fates');
}
