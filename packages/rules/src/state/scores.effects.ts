import { all, byOrder, nextOrder, type Table } from '../engine';
import type { Transaction } from '../engine/transaction';
import { type Message, msg, type Phrase } from '../lib';
import { type Cause, FATES, type Scores, spentFates, type Voyager } from '../model';
import { bumpPledgeVersion } from './pledges.effects';

// The graph forgets its oldest steps, so that a table does not grow without end. The chronicle keeps them all.
const MAX_WAYPOINTS = 300;

export function waypointsOf(table: Table): Scores[] {
  return all(table, 'waypoint')
    .sort(byOrder)
    .map((waypoint) => waypoint.scores);
}

export function addWaypoint(tx: Transaction, scores: Scores): void {
  const waypoints = all(tx.table, 'waypoint').sort(byOrder);
  for (const oldest of waypoints.slice(0, 1 - MAX_WAYPOINTS)) tx.remove(oldest);
  tx.put({ kind: 'waypoint', id: tx.env.newId(), order: nextOrder(waypoints), scores });
}

function howLost(cause: Cause, scores: Scores): Phrase {
  const dies = scores.mortality === 0;
  const ways: Partial<Record<Cause, Message>> = {
    spent: msg('having-spent-last', 'having spent their last point'),
    fates: msg('fates-had-spun', 'as the Fates had spun it'),
    trial: dies ? msg('what-suffered', 'of what was suffered there') : msg('no-heart-go', 'with no heart to go on'),
    reckoning: msg('at-the-reckoning', 'at the reckoning'),
    end: msg('voyage-end', 'at the voyage’s end'),
    sacrificed: dies
      ? msg('sacrificed-odysseus', 'sacrificed by Odysseus')
      : msg('left-behind-odysseus', 'left behind by Odysseus'),
    blow: msg('taking-blow-odysseus', 'taking a blow for Odysseus'),
    forfeit: dies
      ? msg('odysseus-life-ebbed', 'as Odysseus’s life ebbed')
      : msg('deserting-odysseus', 'deserting Odysseus'),
  };
  return ways[cause] ?? msg('gm-word', 'by the GM’s word');
}

/** Every change of score after sailing comes through here, so the chronicle and the graph miss none. */
export function changeScores(tx: Transaction, character: Voyager, to: Scores, cause: Cause): void {
  const from = character.scores;
  if (FATES.every((fate) => from[fate] === to[fate])) return;
  const doom = spentFates(to).length ? (character.doom ?? { how: howLost(cause, to), narrator: null }) : null;
  tx.put({ ...character, scores: to, doom });
  tx.log({ kind: 'scores', cause, character: character.id, name: character.name, from, to });
  if (character.type === 'odysseus') addWaypoint(tx, to);
  bumpPledgeVersion(tx);
}
