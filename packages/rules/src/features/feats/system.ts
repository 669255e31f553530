import { all, type System, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Message, msg, reasonOf } from '../../lib';
import { contestOf, inPlay, isDoomed } from '../../state';
import { MAX_GEAR } from './armoury.queries';
import { playOf } from './attempt.effects';
import { stillIn } from './awaited.queries';
import { checkLineUp } from './begin.commands';
import { closeDoor, settle, tell } from './settle.effects';
import { outcomeSaid } from './shape';
import { fullHealth } from './sheets.effects';

function hasLeft(table: Table, who: string): boolean {
  const character = table.character.get(who);
  return !character || inPlay(character) !== null || isDoomed(character);
}

function tendSheets(tx: Transaction): void {
  const landed = tx.entries.some(({ kind }) => kind === 'landfall');
  for (const sheet of tx.table.bodySheet.values()) {
    if (!tx.table.character.has(sheet.id)) tx.remove(sheet);
    else if (landed && (sheet.stalked || sheet.hitPoints < fullHealth(sheet)))
      tx.put({ ...sheet, hitPoints: fullHealth(sheet), stalked: null });
  }
}

function follow(tx: Transaction): void {
  if (tx.table.bodySheet.size) tendSheets(tx);
  if (contestOf(tx.table)?.system !== 'feats') tx.clear('feat');
  const feat = tx.table.feat.get('feat');
  if (!feat) return;
  if (feat.door && hasLeft(tx.table, feat.door.character)) closeDoor(tx, feat.door, msg('is-gone', 'is gone'));
  for (const { character } of stillIn(feat).filter((entrant) => hasLeft(tx.table, entrant.character))) {
    const play = playOf(tx);
    for (const entrant of play.feat.entrants.filter((entrant) => entrant.character === character)) {
      entrant.result = { won: false, said: msg('drops-out', 'drops out') };
      tell(play, outcomeSaid(entrant), entrant);
    }
  }
  settle(tx);
}

function* faults(table: Table): Generator<Message> {
  if (table.gear.size > MAX_GEAR)
    yield msg('more-than-pieces', 'It has more than {most} pieces of gear.', { most: MAX_GEAR });
  for (const sheet of all(table, 'bodySheet')) {
    if (!table.character.has(sheet.id))
      yield msg('sheet-feats-belongs', 'It has a sheet for feats that belongs to nobody.');
    if (sheet.hitPoints > fullHealth(sheet))
      yield msg('sheet-feats-more', 'A sheet for feats has more hit points than Body.');
  }
  const feat = table.feat.get('feat');
  const contest = contestOf(table);
  if (feat?.contest !== (contest?.system === 'feats' ? contest.contest : undefined))
    yield msg('feat-not-match', 'Its feat does not match its contest.');
  if (!feat) return;
  const cast = feat.entrants.map(({ character }) => character);
  if (new Set(cast).size < cast.length) yield msg('someone-takes-part', 'Someone takes part in its feat twice.');
  const lineUp = checkLineUp(feat.terms, feat.entrants);
  if (lineUp) yield msg('feat-cannot-go', 'Its feat cannot go on: {reason}', { reason: reasonOf(lineUp) });
  if (feat.door && table.character.get(feat.door.character)?.type === 'figure')
    yield msg('feat-waits-figure', 'Its feat waits for a figure to cheat death.');
  const needed = [...stillIn(feat), ...(feat.door ? [feat.door] : [])];
  if (needed.some(({ character }) => !cast.includes(character) || !table.bodySheet.has(character)))
    yield msg('feat-waits-someone', 'Its feat waits for someone who has no part in it, or no sheet.');
}

export const feats: System = {
  follow,
  faults,
};
