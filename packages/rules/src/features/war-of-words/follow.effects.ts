import { all } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { SIDES } from '../../model/records/war-of-words';
import { inPlay } from '../../state/characters.queries';
import { contestOf } from '../../state/contest.queries';
import { closeAnswers } from './actions.commands';
import { standUnanswered } from './outcome.effects';
import { changeFighters, changeWar, decideWar, nextTurn, showStances, showWar } from './rounds.effects';
import { isFighting, onSide, seatOf, turnOf, warOf } from './war.queries';

/** Goes on without those who have died, left the voyage or been sent off the island. */
function dropTheGone(draft: Draft): void {
  const before = warOf(draft.table);
  const gone = before.fighters.flatMap(({ id }) => (inPlay(draft.table.character.get(id)) ? id : []));
  if (gone.length === 0) return;
  changeWar(draft, { fighters: before.fighters.filter(({ id }) => !gone.includes(id)) });
  const war = warOf(draft.table);
  const { phase } = war;
  if (phase.at === 'decided') return;
  const standing = SIDES.filter((side) => onSide(war, side).length > 0);
  if (standing.length < 2) decideWar(draft, standing[0] ?? null, 'Nobody is left to oppose them.');
  else if (gone.includes(turnOf(war) ?? '')) nextTurn(draft);
  else if (phase.at === 'answer') closeAnswers(draft, phase, gone);
  else if (phase.at === 'choice' && gone.includes(phase.cast.character)) standUnanswered(draft, phase.attempt);
}

/** A pick is asked for again if its secret has been shut or left out of a file, or if its character has changed hands. */
function keepPicksTrue(draft: Draft): void {
  const war = warOf(draft.table);
  for (const pick of all(draft.table, 'stance')) {
    if (!isFighting(war, pick.character) || seatOf(draft.table, pick.character) !== pick.seat) draft.remove(pick);
  }
  const held = all(draft.table, 'stance').map(({ character }) => character);
  const lost = war.fighters.flatMap(({ id, picked }) => (picked && !held.includes(id) ? id : []));
  if (lost.length) changeFighters(draft, lost, () => ({ picked: false }));
  if (war.phase.at === 'stances' && held.length === war.fighters.length) showStances(draft);
}

export function follow(draft: Draft): void {
  const { wordSheet, character, war } = draft.table;
  for (const sheet of wordSheet.values()) if (!character.has(sheet.id)) draft.remove(sheet);
  if (war.size === 0) return;
  if (contestOf(draft.table)?.system !== 'words') {
    draft.clear('war', 'stance');
    return;
  }
  dropTheGone(draft);
  keepPicksTrue(draft);
  showWar(draft);
}
