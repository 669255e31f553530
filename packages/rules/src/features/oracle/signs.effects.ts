import { all } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { OWN_TRIALS, type Plan } from '../../model';
import { holderOf, languageOf, liveMotivations } from '../../state';
import { servedBy } from './trials.queries';

const DEALT = 3;

/** The ids of the motivations that an island could advance. */
function servedOn({ table }: Transaction, plan: Plan): string[] {
  return OWN_TRIALS.flatMap((kind) => (plan[kind] && servedBy(table, plan[kind])?.motivation.id) ?? []);
}

/**
 * The islands that nobody at this table has visited, taken or been dealt, the likeliest first. Those that are not among
 * `met` come before those that are, which keep its order. The first bears on a motivation if any can,
 * and on one that has been advanced before any other.
 */
export function shuffledIslands(tx: Transaction, met: readonly string[]): { source: string; plan: Plan }[] {
  const { table, env } = tx;
  const holder = holderOf(table, tx.actor);
  const taken = new Set([
    ...all(table, 'island').map(({ source }) => source),
    ...all(table, 'omen').map(({ plan }) => plan.source),
    ...all(table, 'signs').flatMap((dealt) =>
      dealt.holder === holder ? [] : dealt.choices.map(({ source }) => source),
    ),
  ]);
  const shown = table.signs.get(holder)?.choices.map(({ source }) => source) ?? [];
  const islands = [...env.library(languageOf(table)).islands]
    .filter(([source]) => !taken.has(source))
    .map(([source, plan]) => ({ source, plan, lot: env.pick(2 ** 30), rank: [...met, ...shown].lastIndexOf(source) }))
    .sort((a, b) => a.rank - b.rank || a.lot - b.lot);
  const likeliest = islands.filter(({ rank }) => rank === islands[0]?.rank);
  const advanced = liveMotivations(table).flatMap(({ id, standing }) => (standing === 'advanced' ? id : []));
  const serving =
    likeliest.find(({ plan }) => servedOn(tx, plan).some((id) => advanced.includes(id))) ??
    likeliest.find(({ plan }) => servedOn(tx, plan).length > 0);
  return [...new Set([serving ?? [], islands].flat())];
}

export function dealSigns(tx: Transaction, met: readonly string[]): void {
  const holder = holderOf(tx.table, tx.actor);
  const choices = shuffledIslands(tx, met)
    .slice(0, DEALT)
    .map(({ source, plan }) => {
      const { name, text, sign, pitch = '', frieze } = plan;
      return { source, name, sign: sign || text, pitch, serves: servedOn(tx, plan), ...(frieze && { frieze }) };
    });
  tx.put({ kind: 'signs', id: holder, holder, choices });
}
