import { all, type System, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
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
  if (feat.door && hasLeft(tx.table, feat.door.character)) closeDoor(tx, feat.door, 'is gone');
  for (const { character } of stillIn(feat).filter((entrant) => hasLeft(tx.table, entrant.character))) {
    const play = playOf(tx);
    for (const entrant of play.feat.entrants.filter((entrant) => entrant.character === character)) {
      entrant.result = { won: false, said: 'drops out' };
      tell(play, outcomeSaid(entrant), entrant);
    }
  }
  settle(tx);
}

function* faults(table: Table): Generator<string> {
  if (table.gear.size > MAX_GEAR) yield `It has more than ${MAX_GEAR} pieces of gear.`;
  for (const sheet of all(table, 'bodySheet')) {
    if (!table.character.has(sheet.id)) yield 'It has a sheet for feats that belongs to nobody.';
    if (sheet.hitPoints > fullHealth(sheet)) yield 'A sheet for feats has more hit points than Body.';
  }
  const feat = table.feat.get('feat');
  const contest = contestOf(table);
  if (feat?.contest !== (contest?.system === 'feats' ? contest.contest : undefined))
    yield 'Its feat does not match its contest.';
  if (!feat) return;
  const cast = feat.entrants.map(({ character }) => character);
  if (new Set(cast).size < cast.length) yield 'Someone takes part in its feat twice.';
  const lineUp = checkLineUp(feat.terms, feat.entrants);
  if (lineUp) yield `Its feat cannot go on: ${lineUp.reason}`;
  if (feat.door && table.character.get(feat.door.character)?.type === 'figure')
    yield 'Its feat waits for a figure to cheat death.';
  const needed = [...stillIn(feat), ...(feat.door ? [feat.door] : [])];
  if (needed.some(({ character }) => !cast.includes(character) || !table.bodySheet.has(character)))
    yield 'Its feat waits for someone who has no part in it, or no sheet.';
}

export const feats: System = {
  follow,
  faults,
};
