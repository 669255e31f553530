import { all } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Message, msg } from '../../lib';
import type { Edge, Fighter, Phase, Side, War } from '../../model/records/war-of-words';
import { showStanding, tellDeed } from '../contest/contest.effects';
import { STANCE_WORDS } from './names';
import { sheetOf } from './ready-made.queries';
import { contenders, gaugesOf, nameOf, verdictOf, warOf } from './war.queries';

export function showWar(tx: Transaction): void {
  const war = warOf(tx.table);
  showStanding(tx, { gauges: gaugesOf(war), veiled: war.fighters.some(({ picked }) => picked) });
}

export function changeWar(tx: Transaction, fields: Partial<War>): void {
  tx.patch('war', 'war', fields);
  showWar(tx);
}

/** Changes what the next roll would be, so that nobody rolls on terms that they have not seen. */
export function changeTerms(tx: Transaction, fields: Partial<War> = {}): void {
  changeWar(tx, { ...fields, terms: tx.env.newId() });
}

export function enter(tx: Transaction, phase: Phase): void {
  changeTerms(tx, { phase, step: tx.env.newId() });
}

export function changeFighters(
  tx: Transaction,
  who: readonly string[],
  change: (was: Fighter) => Partial<Fighter>,
): void {
  const fighters = warOf(tx.table).fighters.map((was) => (who.includes(was.id) ? { ...was, ...change(was) } : was));
  changeWar(tx, { fighters });
}

/** Leaves something for each one's next roll. */
export function giveEdge(tx: Transaction, to: readonly Fighter[], edge: Edge): void {
  const alike = ({ from, on }: Edge) => from === edge.from && on === edge.on;
  changeFighters(
    tx,
    to.map(({ id }) => id),
    ({ edges }) => {
      const by = Math.max(-99, Math.min(99, edge.by + (edges.find(alike)?.by ?? 0)));
      return { edges: [...edges.filter((other) => !alike(other)), { ...edge, by }] };
    },
  );
}

/** Counts as one of the two turns that a character may take running. */
export function countTurn(tx: Transaction, character: string): void {
  changeWar(tx, { lately: [...warOf(tx.table).lately, character].slice(-2) });
}

export const UNSAID = { said: null, allowed: false, struck: [] };

export function nextTurn(tx: Transaction): void {
  const war = warOf(tx.table);
  const field = contenders(war);
  const next = field[field.length > 1 ? tx.die(field.length) - 1 : 0];
  if (next) {
    // The lot's proof needs an entry to go on.
    if (field.length > 1 && tx.entries.length === 0)
      tellDeed(tx, msg('lot-falls', 'The lot falls to {name}', { name: nameOf(tx.table, next.id) }));
    enter(tx, { at: 'action', character: next.id, difficulty: null, ...UNSAID });
    return;
  }
  const fighters = war.fighters.map((fighter) => ({ ...fighter, stance: null }));
  changeWar(tx, { round: Math.min(war.round + 1, 1_000_000), fighters, lately: [] });
  enter(tx, { at: 'stances' });
}

export function showStances(tx: Transaction): void {
  const { table } = tx;
  const { round, fighters: veiled } = warOf(table);
  const picks = new Map(all(table, 'stance').map(({ character, stance }) => [character, stance]));
  const fighters = veiled.map((fighter) => {
    const stance = picks.get(fighter.id) ?? null;
    return { ...fighter, stance, picked: false, actions: stance ? sheetOf(table, fighter.id).actions[stance] : 0 };
  });
  tx.clear('stance');
  changeWar(tx, { fighters });
  const lines = fighters.map(({ id, stance, actions }) => ({
    dice: [],
    ...msg('stands-actions', '{name} stands in {stance}, with {actions, plural, one {# action} other {# actions}}.', {
      name: nameOf(table, id),
      stance: STANCE_WORDS[stance ?? 'fire'],
      actions,
    }),
  }));
  tellDeed(tx, msg('round', 'Round {round}', { round }), lines);
  nextTurn(tx);
}

export function decideWar(tx: Transaction, winner: Side | null, why: Message): void {
  const war = warOf(tx.table);
  tx.clear('stance');
  changeWar(tx, { fighters: war.fighters.map((fighter) => ({ ...fighter, picked: false })) });
  enter(tx, { at: 'decided', winner });
  tellDeed(tx, verdictOf(war, winner), [{ dice: [], ...why }]);
}
