import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { inEnglish, listOf, type Message, msg, type Phrase } from '../../lib';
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
export function tell(play: Play, title: Phrase, by?: Entrant): void {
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
  const edgesLeft = () => rivals.flatMap(({ advantages, disadvantages }) => [advantages, disadvantages]).join();
  const before = edgesLeft();
  if (hasRivals(feat.terms) && !feat.terms.keepEdges) {
    const left = cancelEdges(rivals);
    for (const [place, rival] of rivals.entries()) Object.assign(rival, left[place]);
  }
  store(play);
  if (edgesLeft() === before) return;
  const kept = rivals.map((rival) => {
    const edges = edgesSaid(rival);
    return edges
      ? msg('keeps', '{rival} {rival, select, many {keep} other {keeps}} {edges}', { rival: rival.name, edges })
      : msg('keeps-none', '{rival} {rival, select, many {keep} other {keeps}} none', { rival: rival.name });
  });
  say(
    play,
    msg(
      'advantages-cancel-advantages',
      'Advantages cancel advantages, and disadvantages cancel disadvantages: {kept}.',
      { kept },
    ),
  );
  tell(play, msg('rivals-matched', 'The rivals are matched'));
}

function judge(play: Play): void {
  const { tx, feat } = play;
  const shape = shapeOf(feat.terms);
  if (shape.judge) feat.verdict = shape.judge(play);
  else if (stillIn(feat).length === 0) feat.verdict = listOf(feat.entrants.map(outcomeSaid));
  // A lone entrant’s last roll has already said it.
  const told = tx.entries.some(
    (entry) => entry.kind === 'deed' && inEnglish(entry.title) === inEnglish(feat.verdict ?? ''),
  );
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
export function closeDoor(tx: Transaction, { character }: Door, said: Message): void {
  const play = playOf(tx);
  const { feat } = play;
  feat.door = null;
  for (const victim of feat.entrants.filter((entrant) => entrant.character === character)) {
    const dying = outcomeSaid(victim);
    victim.result = { won: false, said };
    // The stage must not go on saying that they are at the door.
    if (feat.verdict && inEnglish(feat.verdict).includes(dying.text))
      feat.verdict = listOf(feat.entrants.map(outcomeSaid));
    feat.latest = { ...feat.latest, title: outcomeSaid(victim) };
  }
  store(play);
}

export function letDeathCome(tx: Transaction, door: Door): void {
  const victim = need(tx.table, 'character', door.character);
  closeDoor(
    tx,
    door,
    victim.type === 'figure' && victim.status === 'divine'
      ? msg('is-driven-off', 'is driven off')
      : msg('dead', 'is dead'),
  );
  strikeDown(tx, victim, { how: door.how, narrator: door.narrator }, door.cause);
  leavePlay(tx, victim.id);
}
