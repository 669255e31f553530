import type { Transaction } from '../engine/transaction';
import { keepPoolsCurrent } from '../features/conflict/stage.effects';
import { finishLoneTrial } from '../features/fates/lone.effects';
import { playForFates } from '../features/fates/moves.effects';
import { optionsOf } from '../features/options/options.queries';
import { followEncounter } from '../features/oracle/encounter.effects';
import { keepPlanWithGm } from '../features/oracle/plans.effects';
import { takeShortCut } from '../features/pace/short-cuts.effects';
import { applyZeroScores } from '../features/scores/zero-score.effects';
import { keepTrialsTrue } from '../features/solo/outcomes.effects';
import { finishHandOff, liveConflict, payToll, pendingChoicesOf } from '../state';
import { SYSTEMS } from './systems';

function followOnce(tx: Transaction): void {
  if (tx.table.encounter.size > 0) keepPlanWithGm(tx);
  followEncounter(tx);
  // Before the scores are looked at, so that a trial is told ahead of an ending that it brings.
  finishLoneTrial(tx);
  const options = optionsOf(tx.table);
  for (const toll of tx.table.debt.size ? pendingChoicesOf(tx.table, 'toll') : []) {
    if (!options.some((option) => option.holdsOpen?.(tx.table, toll))) payToll(tx, toll);
  }
  if (!liveConflict(tx.table)) {
    finishHandOff(tx);
    applyZeroScores(tx);
  }
  // Twice, because a pool can change what an option adds to it, and an option can take an epithet out of a pool.
  keepPoolsCurrent(tx);
  for (const option of options) option.follow?.(tx);
  tx.followed = tx.entries.length;
  if (options.length) keepPoolsCurrent(tx);
  for (const suggestion of tx.table.suggestion.values()) {
    if (!tx.table.conflict.has(suggestion.conflict)) tx.remove(suggestion);
  }
  for (const emblem of tx.table.emblem.values()) {
    if (!tx.table.character.has(emblem.id) && !tx.table.island.has(emblem.id)) tx.remove(emblem);
  }
  for (const system of Object.values(SYSTEMS)) system.follow(tx);
  keepPlanWithGm(tx);
  // Again, for what a system or an ending has just done.
  followEncounter(tx);
  keepTrialsTrue(tx);
  if (liveConflict(tx.table)?.stage !== 'placing') tx.clear('seals', 'urn');
}

/** What follows from the state of the table, whichever command brought it about. */
export function applyConsequences(tx: Transaction): void {
  do followOnce(tx);
  while (playForFates(tx) || takeShortCut(tx));
}
