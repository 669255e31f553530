import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { does, listed } from '../../lib';
import type { Entrant, Feat } from '../../model/records/feats';
import { strikeDown } from '../conflict/blows.effects';
import { leavePlay } from '../conflict/outcomes.effects';
import { showStanding, tellDeed } from '../contest/contest.effects';
import { edgesSaid, type Play, playOf, say } from './attempt.effects';
import { stillIn } from './awaited.queries';
import { hasRivals } from './catalogue';
import { cancelEdges } from './formulas';
import { outcomeSaid } from './shape';
import { gaugesOf, shapeOf } from './turns.queries';

/** Writes only what has changed: a needless write would count as an act that can be taken back. */
export function store({ tx, feat }: Play): void {
  if (JSON.stringify(feat) !== JSON.stringify(tx.table.feat.get('feat'))) tx.put(feat);
  showStanding(tx, { gauges: gaugesOf(tx.table, feat) });
}

/** Stores the working copy, and tells its deed. An entrant’s own deed also ends their turn. */
export function tell(play: Play, title: string, by?: Entrant): void {
  const { tx, feat, workings } = play;
  if (by) {
    by.turn = tx.env.newId();
    if (workings.length) by.workings = workings;
    feat.latest = { title, by: by.character };
  }
  feat.remarks = by ? [] : workings;
  store(play);
  tellDeed(tx, title, workings);
}

function matchEdges(play: Play): void {
  const { feat } = play;
  const rivals = stillIn(feat);
  if (feat.matched || rivals.some(({ readied }) => !readied)) return;
  feat.matched = true;
  const before = rivals.map(edgesSaid).join();
  if (hasRivals(feat.terms) && !feat.terms.keepEdges) {
    const left = cancelEdges(rivals);
    for (const [place, rival] of rivals.entries()) Object.assign(rival, left[place]);
  }
  store(play);
  if (rivals.map(edgesSaid).join() === before) return;
  const kept = rivals.map((rival) => `${does(rival.name, 'keeps')} ${edgesSaid(rival) || 'none'}`);
  say(play, `Advantages cancel advantages, and disadvantages cancel disadvantages: ${listed(kept)}.`);
  tell(play, 'The rivals are matched');
}

function judge(play: Play): void {
  const { tx, feat } = play;
  const shape = shapeOf(feat.terms);
  if (shape.judge) feat.verdict = shape.judge(play);
  else if (stillIn(feat).length === 0) feat.verdict = listed(feat.entrants.map(outcomeSaid));
  // A lone entrant’s last roll has already said it.
  const told = tx.entries.some((entry) => entry.kind === 'deed' && entry.title === feat.verdict);
  if (feat.verdict === null || told) store(play);
  else tell(play, feat.verdict);
}

/** Does whatever the entrants’ standing now calls for. */
export function settle(tx: Transaction): void {
  store(playOf(tx));
  if (need(tx.table, 'feat').verdict !== null) return;
  matchEdges(playOf(tx));
  judge(playOf(tx));
}

type Door = NonNullable<Feat['door']>;

/** Takes the victim from Death’s Door, one way or the other. */
export function closeDoor(tx: Transaction, { character }: Door, said: string): void {
  const play = playOf(tx);
  const { feat } = play;
  feat.door = null;
  for (const victim of feat.entrants.filter((entrant) => entrant.character === character)) {
    const dying = outcomeSaid(victim);
    victim.result = { won: false, said };
    // The stage must not go on saying that they are at the door.
    feat.verdict &&= feat.verdict.replace(dying, () => outcomeSaid(victim));
    feat.latest = { ...feat.latest, title: outcomeSaid(victim) };
  }
  store(play);
}

export function letDeathCome(tx: Transaction, door: Door): void {
  const victim = need(tx.table, 'character', door.character);
  closeDoor(tx, door, victim.type === 'figure' && victim.status === 'divine' ? 'is driven off' : 'is dead');
  strikeDown(tx, victim, { how: door.how, narrator: door.narrator }, door.cause);
  leavePlay(tx, victim.id);
}
