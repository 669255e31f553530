import { all } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg } from '../../lib';
import { SIDES } from '../../model/records/war-of-words';
import { contestOf, inPlay, seatInContest } from '../../state';
import { closeAnswers } from './actions.commands';
import { standUnanswered } from './outcome.effects';
import { changeFighters, changeWar, decideWar, nextTurn, showStances, showWar } from './rounds.effects';
import { isFighting, onSide, turnOf, warOf } from './war.queries';

/** Goes on without those who have died, left the voyage or been sent off the island. */
function dropTheGone(tx: Transaction): void {
  const before = warOf(tx.table);
  const gone = before.fighters.flatMap(({ id }) => (inPlay(tx.table.character.get(id)) ? id : []));
  if (gone.length === 0) return;
  changeWar(tx, { fighters: before.fighters.filter(({ id }) => !gone.includes(id)) });
  const war = warOf(tx.table);
  const { phase } = war;
  if (phase.at === 'decided') return;
  const standing = SIDES.filter((side) => onSide(war, side).length > 0);
  if (standing.length < 2)
    decideWar(tx, standing[0] ?? null, msg('nobody-left-oppose', 'Nobody is left to oppose them.'));
  else if (gone.includes(turnOf(war) ?? '')) nextTurn(tx);
  else if (phase.at === 'answer') closeAnswers(tx, phase, gone);
  else if (phase.at === 'choice' && gone.includes(phase.cast.character)) standUnanswered(tx, phase.attempt);
}

/** A pick is asked for again if its secret has been shut or left out of a file, or if its character has changed hands. */
function keepPicksTrue(tx: Transaction): void {
  const war = warOf(tx.table);
  for (const pick of all(tx.table, 'stance')) {
    if (!isFighting(war, pick.character) || seatInContest(tx.table, pick.character) !== pick.seat) tx.remove(pick);
  }
  const held = all(tx.table, 'stance').map(({ character }) => character);
  const lost = war.fighters.flatMap(({ id, picked }) => (picked && !held.includes(id) ? id : []));
  if (lost.length) changeFighters(tx, lost, () => ({ picked: false }));
  if (war.phase.at === 'stances' && held.length === war.fighters.length) showStances(tx);
}

export function follow(tx: Transaction): void {
  const { wordSheet, character, war } = tx.table;
  for (const sheet of wordSheet.values()) if (!character.has(sheet.id)) tx.remove(sheet);
  if (war.size === 0) return;
  if (contestOf(tx.table)?.system !== 'words') {
    tx.clear('war', 'stance');
    return;
  }
  dropTheGone(tx);
  keepPicksTrue(tx);
  showWar(tx);
}
