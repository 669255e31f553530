import type { Entry, EntryBody, Topic } from '../chronicle/entries';
import type { News } from './audience';
import { NO_PAST, type Past } from './past';
import type { Kind, RecordOf, TableRecord } from './records';
import type { Env, Scene } from './scene';
import { type Address, addressOf, apply, type Change, need } from './table';

/** A scene that a command writes to. `table` shows what has been written so far; the caller's table is untouched. */
export type Draft = Scene & {
  env: Env;
  /** What this command has told the chronicle so far. */
  entries: readonly Entry[];
  /** The conflicts that this command has settled in the active side's favour. Never stored. */
  wins: { conflict: string; winner: string; outcome: 'partial' | 'full' }[];
  /** What the command asked for from the store. */
  past: Past;
  /** Whether it has drawn a die, after which it cannot be taken back. */
  drawn: boolean;
  die(sides: number): number;
  /** Does part of the command as another actor. */
  as<T>(actor: string, act: () => T): T;
  put(...records: TableRecord[]): void;
  patch<K extends Kind>(kind: K, id: string, fields: Partial<RecordOf[K]>): void;
  remove(address: Address): void;
  clear(...kinds: Kind[]): void;
  log(entry: EntryBody): void;
  notice(topic: Topic, text: string): void;
};

export function drafting(scene: Scene, env: Env, write: (draft: Draft) => void, past = NO_PAST): News {
  // Only a record's last state is news, and one that came and went is none.
  const changes = new Map<string, Change>();
  const entries: Entry[] = [];

  function change(batch: Change[]): void {
    for (const next of batch) {
      const { kind, id } = addressOf(next);
      changes.set(`${kind} ${id}`, next);
    }
    draft.table = apply(draft.table, batch);
  }

  const draft: Draft = {
    ...scene,
    env,
    entries,
    wins: [],
    past,
    drawn: false,
    die(sides) {
      draft.drawn = true;
      return 1 + env.pick(sides);
    },
    as(actor, act) {
      const own = draft.actor;
      draft.actor = actor;
      const result = act();
      draft.actor = own;
      return result;
    },
    put: (...records) => change(records.map((put) => ({ put }))),
    patch: (kind, id, fields) => draft.put({ ...need(draft.table, kind, id), ...fields }),
    remove({ kind, id }) {
      if (draft.table[kind].has(id)) change([{ remove: { kind, id } }]);
    },
    clear(...kinds) {
      for (const kind of kinds)
        if (draft.table[kind].size) change([...draft.table[kind].keys()].map((id) => ({ remove: { kind, id } })));
    },
    log: (entry) => entries.push({ ...entry, id: env.newId(), at: env.now() }),
    notice: (topic, text) => draft.log({ kind: 'notice', topic, text }),
  };

  write(draft);
  const passing = (change: Change) => 'remove' in change && !scene.table[change.remove.kind].has(change.remove.id);
  return { changes: [...changes.values()].filter((change) => !passing(change)), entries };
}
