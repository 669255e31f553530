import type { Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { afterDue, spentFates, type Trials } from '../../model';
import {
  ableMariners,
  changeScores,
  encounterOf,
  inPlay,
  isAlone,
  loneTrialsOf,
  odysseusOf,
  visitOf,
} from '../../state';

/** A lone player's trials that are still to come, in order. One lapses with its figure, or with the last mariner. */
export function trialsAhead(table: Table): Trials['ahead'] {
  const { results = [] } = visitOf(table);
  const current = encounterOf(table)?.trial;
  return (loneTrialsOf(table)?.ahead ?? [])
    .filter(({ trial }) => trial === current || !results.some((ended) => ended.trial === trial))
    .filter(({ figure }) => !table.character.has(figure) || !inPlay(table.character.get(figure)))
    .filter(({ trial }) => trial !== 'moment' || ableMariners(table).length > 0)
    .sort((a, b) => Number(b.trial === current) - Number(a.trial === current));
}

/** The Fates' due at a lone voyage's first reckoning, its second, and so on. After these it grows by one each time. */
const DUES = [1, 1, 1, 1, 2, 3];

/** What the Fates will take at this island's reckoning. Momentum that they have not used adds a point. */
export function fatesDueOf(table: Table): number {
  const order = table.island.size;
  const due = DUES[order - 1] ?? (DUES.at(-1) ?? 0) + order - DUES.length;
  return due + Number(loneTrialsOf(table)?.edge === 'fates');
}

/** From this island on, the Fates no longer spare a last point, and add the die of a figure's epithet. */
const HARD_ISLAND = 4;

export function areFatesHard(table: Table): boolean {
  return table.island.size >= HARD_ISLAND;
}

/** Whether their due could end the voyage at this island's reckoning. */
export function isDueDeadly(table: Table): boolean {
  const [{ scores }, due] = [odysseusOf(table), fatesDueOf(table)];
  return [1, 2].some((face) => spentFates(afterDue(scores, Array(due).fill(face), !areFatesHard(table))).length > 0);
}

export function takeFatesDue(tx: Transaction): void {
  if (!isAlone(tx.table)) return;
  const odysseus = odysseusOf(tx.table);
  const faces = Array.from({ length: fatesDueOf(tx.table) }, () => tx.die(2));
  changeScores(tx, odysseus, afterDue(odysseus.scores, faces, !areFatesHard(tx.table)), 'fates');
}
