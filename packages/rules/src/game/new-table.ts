import { DEFAULT_LIMITS, EMPTY_TABLE, type Env, type News } from '../engine';
import { transact } from '../engine/transaction';
import { beginAlone } from '../features/solo/solo.commands';
import { ENGLISH } from '../lib';
import { BASICS } from '../model';
import { ODYSSEUS } from '../state';
import { type Arrival, takeSeat } from './join';

export type Beginning = { alone?: { met?: string[] } | null; language?: string };

/** A new table, whose first player is both its keeper and its GM. One that is begun `alone` is already at its first island. */
export function beginTable(arrival: Arrival, env: Env, { alone, language = ENGLISH }: Beginning = {}): News {
  const founder = env.newId();
  return transact({ table: EMPTY_TABLE, actor: founder, presence: {}, limits: DEFAULT_LIMITS }, env, (tx) => {
    takeSeat(tx, arrival);
    tx.put({ kind: 'offices', id: 'offices', gm: founder, keeper: founder });
    tx.put({ kind: 'links', id: 'links', player: env.newSecret(), spectator: env.newSecret() });
    tx.put({
      kind: 'voyage',
      id: 'voyage',
      phase: 'crew',
      start: { mortality: null, wanderlust: null },
      options: [],
      epithetsEach: 1,
      marinersEach: 1,
      crewSize: null,
      pointsEach: 1,
      island: null,
      castFor: founder,
      ending: null,
      language,
    });
    tx.put({
      kind: 'character',
      id: ODYSSEUS,
      type: 'odysseus',
      order: 0,
      name: BASICS.of(language).hero,
      status: 'hero',
      seat: founder,
      epithets: [],
      motivations: [],
      vulnerabilities: [],
      scores: { mortality: 4, wanderlust: 4 },
      doom: null,
    });
    if (alone) beginAlone.decide(tx, alone);
  });
}
