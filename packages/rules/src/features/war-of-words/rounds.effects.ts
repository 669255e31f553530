import { all } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { counted } from '../../lib/wording';
import type { Edge, Fighter, Phase, Side, War } from '../../model/records/war-of-words';
import { showStanding, tellDeed } from '../contest/contest.effects';
import { sheetOf } from './ready-made.queries';
import { contenders, gaugesOf, nameOf, warOf } from './war.queries';

export function showWar(draft: Draft): void {
  const war = warOf(draft.table);
  showStanding(draft, { gauges: gaugesOf(war), veiled: war.fighters.some(({ picked }) => picked) });
}

export function changeWar(draft: Draft, fields: Partial<War>): void {
  draft.patch('war', 'war', fields);
  showWar(draft);
}

/** Changes what the next roll would be, so that nobody rolls on terms that they have not seen. */
export function changeTerms(draft: Draft, fields: Partial<War> = {}): void {
  changeWar(draft, { ...fields, terms: draft.env.newId() });
}

export function enter(draft: Draft, phase: Phase): void {
  changeTerms(draft, { phase, step: draft.env.newId() });
}

export function changeFighters(draft: Draft, who: readonly string[], change: (was: Fighter) => Partial<Fighter>): void {
  const fighters = warOf(draft.table).fighters.map((was) => (who.includes(was.id) ? { ...was, ...change(was) } : was));
  changeWar(draft, { fighters });
}

/** Leaves something for each one's next roll. */
export function giveEdge(draft: Draft, to: readonly Fighter[], edge: Edge): void {
  const alike = ({ from, on }: Edge) => from === edge.from && on === edge.on;
  changeFighters(
    draft,
    to.map(({ id }) => id),
    ({ edges }) => {
      const by = Math.max(-99, Math.min(99, edge.by + (edges.find(alike)?.by ?? 0)));
      return { edges: [...edges.filter((other) => !alike(other)), { ...edge, by }] };
    },
  );
}

/** Counts as one of the two turns that a character may take running. */
export function countTurn(draft: Draft, character: string): void {
  changeWar(draft, { lately: [...warOf(draft.table).lately, character].slice(-2) });
}

export const UNSAID = { said: null, allowed: false, struck: [] };

export function nextTurn(draft: Draft): void {
  const war = warOf(draft.table);
  const field = contenders(war);
  const next = field[field.length > 1 ? draft.die(field.length) - 1 : 0];
  if (next) {
    enter(draft, { at: 'action', character: next.id, difficulty: null, ...UNSAID });
    return;
  }
  const fighters = war.fighters.map((fighter) => ({ ...fighter, stance: null }));
  changeWar(draft, { round: Math.min(war.round + 1, 1_000_000), fighters, lately: [] });
  enter(draft, { at: 'stances' });
}

export function showStances(draft: Draft): void {
  const { table } = draft;
  const { round, fighters: veiled } = warOf(table);
  const picks = new Map(all(table, 'stance').map(({ character, stance }) => [character, stance]));
  const fighters = veiled.map((fighter) => {
    const stance = picks.get(fighter.id) ?? null;
    return { ...fighter, stance, picked: false, actions: stance ? sheetOf(table, fighter.id).actions[stance] : 0 };
  });
  draft.clear('stance');
  changeWar(draft, { fighters });
  const lines = fighters.map(({ id, stance, actions }) => ({
    dice: [],
    text: `${nameOf(table, id)} stands in ${stance}, with ${counted(actions, 'action')}.`,
  }));
  tellDeed(draft, `Round ${round}`, lines);
  nextTurn(draft);
}

export function verdictOf(war: War, winner: Side | null): string {
  return winner === null ? 'The war of words ends with no winner' : `${war.sides[winner].name} wins the war of words`;
}

export function decideWar(draft: Draft, winner: Side | null, why: string): void {
  const war = warOf(draft.table);
  draft.clear('stance');
  changeWar(draft, { fighters: war.fighters.map((fighter) => ({ ...fighter, picked: false })) });
  enter(draft, { at: 'decided', winner });
  tellDeed(draft, verdictOf(war, winner), [{ dice: [], text: why }]);
}
