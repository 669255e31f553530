import { expect, test } from 'vitest';
import { openDatabase } from '../../apps/server/src/store/sqlite';
import { ashore, declaration } from '../../apps/server/test/party';
import { audit } from '../chaos/audit';
import { faultsOf, runChaos } from '../chaos/run';

test('a short storm loses nothing, doubles nothing and leaks nothing', async () => {
  const figures = await runChaos({ seed: 1, tables: 12, kills: 6, seconds: 110 });
  expect(faultsOf(figures)).toEqual([]);
  expect(figures.kills).toBe(6);
  expect(faultsOf({ ...figures, reveals: 0, lost: 2 })).toEqual(['lost: 2', 'no real work: reveals is 0']);
});

test('the audit notices a lost command, a doubled one, and a client that holds what it should not', async () => {
  const { host, table, north, east, everyone, queen, catchUp } = await ashore();
  for (const text of ['Twice.', 'Twice.']) await north.do('story.tell', { text });
  await north.do('note.write', { text: 'Private.' });
  await east.do('conflict.declare', declaration('odysseus', queen));
  await catchUp();
  east.table = { ...east.table, note: north.table.note };

  const sql = openDatabase(host.folder);
  const findings = await audit(sql, {
    id: table,
    clients: everyone,
    acknowledged: new Set(['vanished']),
    passages: ['Twice.'],
  });
  sql.close();
  expect(findings).toMatchObject({ lost: 1, doubled: 1, unacknowledged: 8, wrongViews: 1, views: 4 });
});
