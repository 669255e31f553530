import { INVOCATIONS } from '../combat/invocations';
import { styled } from '../crew/characters';
import { usableEpithets } from '../crew/epithets';
import { fresh } from '../crew/examples';
import type { Character } from '../crew/records';
import { gmOf } from '../seats/seats';
import type { Draft } from '../table/draft';
import type { Table } from '../table/table';
import type { Elegy } from './records';

/** Marks a death with an invocation, which stays open to its narrator until the next roll or landfall. */
export function mourn(draft: Draft, fallen: Character, narrator: string | null): void {
  const { env, table } = draft;
  const epithets = usableEpithets(table, fallen);
  const epithet = epithets.length ? epithets[env.pick(epithets.length)] : fallen.epithets[0];
  const name = epithet ? styled(fallen.name, epithet) : fallen.name;
  const words = fresh(INVOCATIONS, () => false, env.pick)(name);
  const death = env.newId();
  draft.put({ kind: 'elegy', id: death, name: fallen.name, words, narrator });
  draft.log({ kind: 'invocation', death, name: fallen.name, words });
}

/** The slayer's player, or else the GM. */
export function narratorOf(table: Table, { narrator }: Elegy): string {
  return narrator !== null && table.seat.has(narrator) ? narrator : gmOf(table);
}
