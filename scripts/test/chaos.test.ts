import { withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { declaration } from '@wine-dark-sea/testkit/server/steps';
import { ashore } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { audit } from '../chaos/audit';
import { faultsOf, runChaos } from '../chaos/run';
import { selectFromSqlite } from '../chaos/stage';

test('a short storm loses nothing, doubles nothing and leaks nothing', async () => {
  const figures = await runChaos({ seed: 1, tables: 12, kills: 6, seconds: 110, postgres: false });
  expect(faultsOf(figures)).toEqual([]);
  expect(figures.kills).toBe(6);
  expect(faultsOf({ ...figures, reveals: 0, lost: 2 })).toEqual(['lost: 2', 'no real work: reveals is 0']);
});

// On a cluster of its own, because restarting the shared one would fail the tests that run beside it.
withPostgres(
  'nor does one with two servers, in which each is killed and PostgreSQL stops dead in mid-conflict',
  async () => {
    const figures = await runChaos({ seed: 1, tables: 8, kills: 2, seconds: 110, postgres: true });
    expect(faultsOf(figures)).toEqual([]);
    expect(figures).toMatchObject({ kills: 2, restarts: 1 });
  },
);

test('the audit notices a lost command, a doubled one, and a client that holds what it should not', async () => {
  const { host, table, north, east, everyone, queen, catchUp } = await ashore();
  for (const text of ['Twice.', 'Twice.']) await north.do('story.tell', { text });
  await north.do('note.write', { text: 'Private.' });
  await east.do('conflict.declare', declaration('odysseus', queen));
  await catchUp();
  east.table = { ...east.table, note: north.table.note };

  const findings = await audit(selectFromSqlite(host.folder), {
    id: table,
    clients: everyone,
    acknowledged: new Set(['vanished']),
    passages: ['Twice.'],
  });
  expect(findings).toMatchObject({ lost: 1, doubled: 1, unacknowledged: 8, wrongViews: 1, views: 4 });
});

test('the audit notices a deadline that has lost its job, and one that fired with no clock', async () => {
  const { host, table, north } = await ashore();
  await north.do('voyage.set-pace', { seconds: 3600 });
  const select = selectFromSqlite(host.folder);
  const lapse = { entry: JSON.stringify({ kind: 'notice', text: 'North’s time has run out.' }) };
  const tampered = async (text, id) =>
    text.includes('jobs') ? [] : text.includes('entries') ? [lapse] : select(text, id);
  const crew = { id: table, clients: [], acknowledged: new Set(), passages: [] };

  expect(await audit(select, crew)).toMatchObject({ deadlinesLost: 0, deadlinesDoubled: 0 });
  expect(await audit(tampered, crew)).toMatchObject({ deadlinesLost: 1, deadlinesDoubled: 1 });
});
