import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import {
  giveSpotlight,
  gmOf,
  isAbsent,
  isAlone,
  isByPost,
  liveConflict,
  seatsAfter,
  THE_FATES,
  turnOrderOf,
} from '../../state';
import { attempt } from '../checks/attempt.effects';
import { markReady } from '../conflict/deal.effects';
import { pressOn } from '../conflict/ties.commands';
import { isRipe } from '../spotlight/leading.effects';
import { awaited } from '../turns/awaited.queries';

/** Presses on for a tie's teller, if they left word to. */
function keepWord(tx: Transaction): boolean {
  const tie = liveConflict(tx.table);
  if (tie?.stage !== 'revealed' || !tie.tied) return false;
  const { roll, verdict } = need(tx.table, 'reveal');
  const { seat, ready } = tie[verdict.narrator];
  return ready && tx.as(seat, () => attempt(tx, pressOn, { conflict: tie.id, roll, text: '', ready: true }));
}

/** The GM may refuse a die, but is not waited for. */
function passOverGm(tx: Transaction): boolean {
  const live = liveConflict(tx.table);
  if (live?.stage !== 'gathering' || live.gmReady || tx.table.debt.size > 0) return false;
  tx.as(THE_FATES, () => markReady(tx, live, ['gm'], null));
  return true;
}

/**
 * In free play the move goes to whoever has been longest without one. The GM's turn is the lack of a spotlight. They have the
 * first on an island, and every other one once it is ripe.
 */
function turnSpotlight(tx: Transaction): void {
  const { table } = tx;
  const gm = gmOf(table);
  if (isAlone(table) || !awaited(table).some(({ task }) => task === 'lead')) return;
  const order = turnOrderOf(table);
  const [next] = seatsAfter(table, gm)
    .filter(({ id }) => !isAbsent(tx, id))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const leads = !order.includes(gm) || (isRipe(tx) && order.at(-1) !== gm);
  if (!next || next.id === gm || (leads && !isAbsent(tx, gm))) return;
  tx.as(THE_FATES, () => giveSpotlight(tx, next.id));
}

/** Takes a step that would otherwise cost someone a visit. Says whether more may follow from it. */
export function takeShortCut(tx: Transaction): boolean {
  if (tx.table.pause.size > 0) return false;
  if (keepWord(tx)) return true;
  if (!isByPost(tx.table)) return false;
  turnSpotlight(tx);
  return passOverGm(tx);
}
