import { timedId } from '../lib/ids';
import type { Entry, EntryBody, Topic } from '../model/records/entries';
import type { Kind, RecordOf, TableRecord } from '../model/records/index';
import type { News } from './audience';
import type { Env, Limits, Presence, Scene } from './context';
import { type Erasure, erasuresOfReplaced } from './erasure';
import { NO_PAST, type Past } from './history';
import { type Address, addressOf, apply, type Change, need, type Table } from './table';

/** What comes of a command: its news, and what must go from all that was stored before it. */
export type Outcome = News & { erasures?: readonly Erasure[] };

/** A scene that a command writes to. `table` shows what has been written so far; the caller's table is untouched. */
export class Draft implements Scene {
  table: Table;
  actor: string;
  readonly presence: Presence;
  readonly limits: Limits;
  /** What this command has told the chronicle so far. */
  readonly entries: Entry[] = [];
  /** A command that erases cannot be taken back. */
  readonly erasures: Erasure[] = [];
  /** The conflicts that this command has settled in the active side's favour. Never stored. */
  readonly wins: { conflict: string; winner: string; outcome: 'partial' | 'full' }[] = [];
  /** Whether it has drawn a die, after which it cannot be taken back. */
  drawn = false;
  readonly #before: Table;
  /** Only a record's last state is news. */
  readonly #changes = new Map<string, Change>();

  constructor(
    scene: Scene,
    readonly env: Env,
    /** What the command asked for from the store. */
    readonly past: Past,
  ) {
    this.#before = scene.table;
    this.table = scene.table;
    this.actor = scene.actor;
    this.presence = scene.presence;
    this.limits = scene.limits;
  }

  #change(batch: Change[]): void {
    for (const change of batch) {
      const { kind, id } = addressOf(change);
      const key = `${kind} ${id}`;
      // A record that came and went is no news.
      if ('remove' in change && !this.#before[kind].has(id)) this.#changes.delete(key);
      else this.#changes.set(key, change);
    }
    this.table = apply(this.table, batch);
  }

  put(...records: TableRecord[]): void {
    this.#change(records.map((put) => ({ put })));
  }

  patch<K extends Kind>(kind: K, id: string, fields: Partial<RecordOf[K]>): void {
    this.put({ ...need(this.table, kind, id), ...fields });
  }

  remove({ kind, id }: Address): void {
    if (this.table[kind].has(id)) this.#change([{ remove: { kind, id } }]);
  }

  clear(...kinds: Kind[]): void {
    const removals: Change[] = [];
    for (const kind of kinds) for (const id of this.table[kind].keys()) removals.push({ remove: { kind, id } });
    if (removals.length) this.#change(removals);
  }

  log(entry: EntryBody): void {
    const at = this.env.now();
    this.entries.push({ ...entry, id: timedId(at, this.env.newId()), at });
  }

  notice(topic: Topic, text: string): void {
    this.log({ kind: 'notice', topic, text });
  }

  die(sides: number): number {
    this.drawn = true;
    return 1 + this.env.pick(sides);
  }

  /** Does part of the command as another actor. */
  as<T>(actor: string, act: () => T): T {
    const own = this.actor;
    this.actor = actor;
    const result = act();
    this.actor = own;
    return result;
  }

  outcome(): Outcome {
    const news = { changes: [...this.#changes.values()], entries: this.entries };
    const erasures = [...this.erasures, ...erasuresOfReplaced(this.#before, news.changes)];
    return erasures.length ? { ...news, erasures } : news;
  }
}

export function drafting(scene: Scene, env: Env, write: (draft: Draft) => void, past = NO_PAST): Outcome {
  const draft = new Draft(scene, env, past);
  write(draft);
  return draft.outcome();
}
