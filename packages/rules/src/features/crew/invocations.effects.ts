import type { Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { withSlots } from '../../lib';
import type { Character, OpenInvocation } from '../../model';
import { basicsOf, gmOf, languageOf, styled, usableEpithets } from '../../state';
import { fresh } from './examples.queries';

/** Marks a death with an invocation, which stays open to its narrator until the next roll or landfall. */
export function beginInvocation(tx: Transaction, fallen: Character, narrator: string | null): void {
  const { env, table } = tx;
  const epithets = usableEpithets(table, fallen);
  const epithet = epithets.length ? epithets[env.pick(epithets.length)] : fallen.epithets[0];
  const name = epithet ? styled(fallen.name, epithet) : fallen.name;
  const words = withSlots(
    fresh(basicsOf(table).invocations, () => false, env.pick),
    { name },
    languageOf(table),
  );
  const death = env.newId();
  tx.put({ kind: 'elegy', id: death, name: fallen.name, words, narrator });
  tx.log({ kind: 'invocation', death, name: fallen.name, words });
}

/** The slayer's player, or else the GM. */
export function narratorOf(table: Table, { narrator }: OpenInvocation): string {
  return narrator !== null && table.seat.has(narrator) ? narrator : gmOf(table);
}
