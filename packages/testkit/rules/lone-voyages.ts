import {
  apply,
  checkableDice,
  DEFAULT_LIMITS,
  EMPTY_TABLE,
  type Entry,
  type Env,
  type Fate,
  gmOf,
  need,
  solve,
  type Table,
} from '@wine-dark-sea/rules/core';
import { beginTable, check, decide, parseCommand } from '@wine-dark-sea/rules/game';
import { LIBRARIES } from './library';
import { nextLoneMove, type Style } from './lone-player';
import { seeded } from './moves';

export type LoneVoyage = { islands: number; ending: Fate | null; entries: Entry[]; table: Table };

function seededEnv(seed: number): Env {
  const pick = seeded(seed);
  let made = 0;
  const newId = () => `${seed}-${++made}`;
  return {
    now: () => 0,
    newId,
    newSecret: newId,
    hashKey: String,
    pick,
    solution: solve,
    dice: checkableDice(newId),
    library: LIBRARIES,
  };
}

/** Plays one voyage from its first island to its ending, through the real rules and with checkable dice. */
export function playAlone(seed: number, style: Style, language?: string): LoneVoyage {
  const env = seededEnv(seed);
  const begun = beginTable({ name: 'Voyager', hash: 'hash' }, env, { alone: {}, language });
  const entries = [...begun.entries];
  let table = apply(EMPTY_TABLE, begun.changes);
  for (;;) {
    const ctx = { table, actor: gmOf(table), presence: {}, limits: DEFAULT_LIMITS };
    const move = nextLoneMove(ctx, style, env.pick);
    if (!move) return { islands: table.island.size, ending: need(table, 'voyage').ending, entries, table };
    const { value, refusal } = parseCommand(move.type, move.args);
    const refused = refusal ?? check(ctx, value);
    if (refused || !value) throw new Error(`Voyage ${seed} was refused ${move.type}: ${refused?.reason}`);
    const news = decide(ctx, value, env);
    table = apply(table, news.changes);
    entries.push(...news.entries);
  }
}

/** The most ties that any one conflict had. */
function longestTieRun({ entries }: LoneVoyage): number {
  const ties = new Map<string, number>();
  for (const entry of entries)
    if (entry.kind === 'roll' && entry.verdict.outcome === 'unresolved')
      ties.set(entry.conflict, (ties.get(entry.conflict) ?? 0) + 1);
  return Math.max(0, ...ties.values());
}

/** The two endings are shares of 1. */
export function figuresOfVoyages(voyages: readonly LoneVoyage[]) {
  const lengths = voyages.map(({ islands }) => islands).sort((a, b) => a - b);
  const share = (fate: Fate) => voyages.filter(({ ending }) => ending === fate).length / voyages.length;
  return {
    medianIslands: lengths[Math.floor(lengths.length / 2)] ?? 0,
    deaths: share('mortality'),
    settlings: share('wanderlust'),
    longestTieRun: Math.max(...voyages.map(longestTieRun)),
  };
}
