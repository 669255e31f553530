import type { ServerState, Store, StoredJob } from '@wine-dark-sea/host';
import { fromJson, type Query } from './reads';

/** Values, jobs and settings, in either database. `write` runs one statement that changes something, and commits it. */
export function outsideRows(
  read: Query,
  write: Query,
): Pick<Store, 'values' | 'setValue'> & Omit<ServerState, 'archive'> {
  return {
    async values(table) {
      const text = 'SELECT name, value FROM table_values WHERE table_id = $1';
      const found = await read<{ name: string; value: string }>(text, table);
      return new Map(found.map(({ name, value }) => [name, fromJson(value)]));
    },

    async setValue(table, name, value) {
      const put = `
        INSERT INTO table_values SELECT id, $2, $3 FROM tables WHERE id = $1
        ON CONFLICT (table_id, name) DO UPDATE SET value = excluded.value RETURNING 1`;
      if (value) await write(put, table, name, JSON.stringify(value));
      else await write('DELETE FROM table_values WHERE table_id = $1 AND name = $2 RETURNING 1', table, name);
    },

    async dueJobs(now, limit, type) {
      const text = `
        SELECT table_id AS "table", id, CAST(due AS float8) AS due, job FROM jobs
        WHERE due <= $1 AND id ${type === 'alarm' ? '=' : '<>'} 'alarm' ORDER BY jobs.due LIMIT $2`;
      const found = await read<Omit<StoredJob, 'job'> & { job: string }>(text, now, limit);
      return found.map((stored) => ({ ...stored, job: fromJson(stored.job) }));
    },

    async moveJob({ table, id, due }, to) {
      const which = 'WHERE table_id = $1 AND id = $2 AND due = $3 RETURNING 1';
      const moved = to
        ? await write(`UPDATE jobs SET due = $4, job = $5 ${which}`, table, id, due, to.due, JSON.stringify(to.job))
        : await write(`DELETE FROM jobs ${which}`, table, id, due);
      return moved.length > 0;
    },

    async setting(name, first) {
      const text = 'INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET name = $1 RETURNING value';
      return (await write<{ value: string }>(text, name, first))[0]?.value ?? first;
    },
  };
}
