import { FOUNDING } from '@wine-dark-sea/host';
import { expect, onTestFinished, test } from 'vitest';

const START = { seq: 0, bytes: 0 };
const told = (id, text = id) => ({ kind: 'passage', id, text });
const said = (id) => ({ kind: 'remark', id, text: id });
const ids = (entries) => entries.map(({ id }) => id);

function row(table, after, command, more = {}) {
  return { table, after, command, at: 1_800_000_000_000 + after.seq, changes: [], entries: [], records: null, ...more };
}

/** Appends rows to a new table, and returns their marks. */
async function fill(store, table, ...rows) {
  const marks = [];
  for (const [index, more] of rows.entries())
    marks.push(await store.append(row(table, marks.at(-1) ?? START, `c${index + 1}`, more)));
  return marks;
}

/** The tests that every store passes. `make` makes an empty database, and gives a way to open it as often as wanted. */
export function storeContract(make) {
  async function opened(count = 1) {
    const open = await make();
    const stores = [];
    while (stores.length < count) stores.push(await open());
    onTestFinished(async () => void (await Promise.all(stores.map((store) => store.close()))));
    return stores;
  }

  test('rows come back as they went in, whatever their text, and outlast the store', async () => {
    const open = await make();
    const text = 'NUL \u0000, half \ud83c, "quotes", \\, {braces}, NULL, Σειρῆνες 🌊';
    const news = { changes: [{ put: { z: 1, a: text } }], entries: [told('b', text), told('a')] };
    const first = await open();
    const marks = await fill(first, 't', news, {}, { entries: [told('big', 'x'.repeat(300_000))] });
    await first.close();

    const store = await open();
    onTestFinished(() => store.close());
    const rows = await store.rowsAfter('t', 0, 2);
    expect(rows).toEqual([
      { ...marks[0], ...news },
      { ...marks[1], changes: [], entries: [] },
    ]);
    expect(JSON.stringify(rows[0].changes)).toBe(JSON.stringify(news.changes));
    const size = [news.changes, ...news.entries].map((part) => JSON.stringify(part)).join('');
    expect(marks[0]).toEqual({ seq: 1, bytes: Buffer.byteLength(size) });
    expect(await store.rowsAfter('t', 2)).toMatchObject([{ seq: 3, entries: [{ id: 'big' }] }]);
    expect(await store.commands('t', 1, 2)).toEqual([{ command: 'c2', at: 1_800_000_000_001 }]);
    expect([await store.rowsAfter('t', 3), await store.rowsAfter('other', 0)]).toEqual([[], []]);
  });

  test('a taken row, or a repeated command, writes nothing', async () => {
    const [store] = await opened();
    const [one, two] = await fill(store, 't', {}, {});
    for (const pictures of [undefined, new Map([['p', Buffer.from('x')]])]) {
      const extras = { entries: [told('e')], records: [], pictures };
      for (const [after, command] of [
        [START, 'new'],
        [one, 'new'],
        [two, 'c1'],
      ])
        expect(await store.append(row('t', after, command, extras))).toBe('taken');
    }
    const traces = [store.entry('t', 'e'), store.checkpoint('t'), store.picture('t', 'p')];
    expect(await Promise.all(traces)).toEqual([null, null, null]);
    expect([await store.hasCommand('t', 'c1'), await store.hasCommand('t', 'new')]).toEqual([true, false]);
    expect(await store.hasCommand('other', 'c1')).toBe(false);
    expect(await store.append(row('t', two, 'new'))).toMatchObject({ seq: 3 });
  });

  test('of rivals for a row, in one process or two, exactly one wins', async () => {
    const [a, b] = await opened(2);
    const tables = Array.from({ length: 20 }, (_, index) => `t${index}`);
    for (let seq = 0; seq < 4; seq++) {
      const offers = [a, a, b].map((store, rival) =>
        // In opposite orders, which would deadlock two batches that took their locks as they came.
        (store === a ? tables : tables.toReversed()).map((table) =>
          store
            .append(row(table, { seq, bytes: 0 }, `${seq}-${rival}`))
            .then((mark) => (mark === 'taken' ? [] : table)),
        ),
      );
      expect((await Promise.all(offers.flat())).flat().sort()).toEqual(tables.toSorted());
    }
    expect(await b.rowsAfter('t7', 0)).toHaveLength(4);
  });

  test('a row that fails leaves nothing of itself, and the rest of its batch stored', async () => {
    const [store] = await opened();
    const entries = (table) => (table === 'b' ? [told('twin'), told('twin')] : [told('one')]);
    const results = await Promise.allSettled(
      ['a', 'b', 'c'].map((table) => fill(store, table, { entries: entries(table) })),
    );
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(ids(await store.unfounded()).sort()).toEqual(['a', 'c']);
  });

  test('the latest checkpoint is found, or the latest up to a row', async () => {
    const [store] = await opened();
    const marks = await fill(store, 't', { records: [{ id: 1 }] }, {}, { records: [{ id: 3 }] }, {});
    expect(await store.checkpoint('t')).toEqual({ ...marks[2], records: [{ id: 3 }] });
    expect(await store.checkpoint('t', 2)).toEqual({ ...marks[0], records: [{ id: 1 }] });
    expect([await store.checkpoint('t', 0), await store.checkpoint('other')]).toEqual([null, null]);
  });

  test('entries are paged newest first, by strand', async () => {
    const [store] = await opened();
    await fill(store, 't', { entries: [told('z'), said('y'), told('x')] }, { entries: [said('w'), told('v')] });
    await fill(store, 'other', { entries: [told('z', 'Elsewhere.')] });
    const page = async (...asked) => ids(await store.entries('t', ...asked)).join('');

    expect([await page('all', null, 2 ** 31 + 1), await page('story', null, 2), await page('chat', null, 9)]).toEqual([
      'vwxyz',
      'vx',
      'wy',
    ]);
    expect([await page('story', 'x', 9), await page('all', 'w', 2), await page('all', 'unknown', 9)]).toEqual([
      'z',
      'xy',
      '',
    ]);
    expect([await store.entry('t', 'z'), await store.entry('other', 'v')]).toEqual([told('z'), null]);
  });

  test('entries are paged oldest first too, and changes newest first', async () => {
    const [store] = await opened();
    const changes = (id) => [{ remove: { kind: 'note', id } }];
    const rows = [{ entries: [told('z'), said('y')], changes: changes('a') }, {}, { entries: [told('x')] }];
    await fill(store, 't', ...rows, { changes: changes('b') }, { changes: changes('c') });
    const page = async (...asked) => ids(await store.entriesAfter('t', ...asked)).join('');

    expect([await page(null, 2), await page('z', 9), await page('x', 9)]).toEqual(['zy', 'yx', '']);
    expect(await store.changesAfter('t', 0, 4)).toEqual([
      { seq: 4, changes: changes('b') },
      { seq: 1, changes: changes('a') },
    ]);
  });

  test('a redaction is stored with its row or not at all, and touches no other table', async () => {
    const [store] = await opened();
    const first = { changes: [{ put: { id: 'old' } }], entries: [told('e', 'old')], records: [{ id: 'old' }] };
    const [one, two] = await fill(store, 't', first, { records: [{ id: 'old' }] });
    await fill(store, 'other', first);
    const redaction = {
      changes: new Map([[1, []]]),
      checkpoints: new Map([
        [1, [{ id: 'new' }]],
        [2, null],
      ]),
      entries: [told('e', 'new')],
    };
    const held = async (table) => [(await store.rowsAfter(table, 0, 1))[0], (await store.checkpoint(table)).records];

    expect(await store.append(row('t', one, 'late', { redaction }))).toBe('taken');
    await expect(store.append(row('t', two, 'bad', { redaction, entries: [told('e')] }))).rejects.toThrow();
    expect(await held('t')).toEqual(await held('other'));
    await store.append(row('t', two, 'good', { redaction }));
    expect(await held('t')).toMatchObject([{ changes: [], entries: [told('e', 'new')] }, [{ id: 'new' }]]);
    expect(await held('other')).toMatchObject([{ entries: first.entries }, first.records]);
  });

  test('only a table that was never founded is discarded', async () => {
    const [store] = await opened();
    await fill(store, 'staged', {}, {});
    await fill(store, 'founded', {}, { command: FOUNDING });
    expect([ids(await store.unfounded()), ids(await store.tables())]).toEqual([['staged'], ['founded']]);

    for (const table of ['staged', 'founded']) await store.discard(table);
    expect([ids(await store.unfounded()), ids(await store.tables())]).toEqual([[], ['founded']]);
  });

  test('a picture counts until it is removed, and then its id stays spent', async () => {
    const [store] = await opened();
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const pictures = (...pairs) => ({ pictures: new Map(pairs) });
    const marks = await fill(store, 't', pictures(['gone', bytes], ['kept', bytes]), pictures(['gone', null]));

    expect(marks.map((mark) => mark.bytes)).toEqual([2 + 512, 4 + 256]);
    const found = await Promise.all(['kept', 'gone', 'never'].map((id) => store.picture('t', id)));
    expect([[...found[0].bytes], found[1], found[2]]).toEqual([[...bytes], { bytes: null }, null]);
    expect(await store.pictureIds('t')).toEqual(['gone', 'kept']);
  });

  test('an erased table leaves nothing, gives its space back, and takes no more rows', async () => {
    const [store] = await opened();
    const pictures = new Map([['p', Buffer.alloc(100_000)]]);
    const [mark] = await fill(store, 't', { command: FOUNDING, entries: [told('e')], records: [], pictures });
    await fill(store, 'later', { command: FOUNDING }, {});
    expect(await store.tables()).toEqual([
      { id: 'later', at: 1_800_000_000_001 },
      { id: 't', at: 1_800_000_000_000 },
    ]);
    const before = await store.size();
    await store.erase('t');

    await expect(store.append(row('t', mark, 'late'))).rejects.toThrow();
    const traces = [store.entry('t', 'e'), store.checkpoint('t'), store.picture('t', 'p'), store.rowsAfter('t', 0)];
    expect(await Promise.all(traces)).toEqual([null, null, null, []]);
    expect(ids(await store.tables())).toEqual(['later']);
    expect(before - (await store.size())).toBeGreaterThan(90_000);
  });

  test('values are replaced and removed, and go with their table', async () => {
    const [store] = await opened();
    await fill(store, 't', {});
    for (const [name, value] of [
      ['a', { n: 1 }],
      ['a', { n: 2 }],
      ['b', { n: 3 }],
      ['b', null],
    ])
      await store.setValue('t', name, value);
    await store.setValue('never', 'a', { n: 4 });
    expect([await store.values('t'), await store.values('never')]).toEqual([new Map([['a', { n: 2 }]]), new Map()]);

    await store.erase('t');
    expect(await store.values('t')).toEqual(new Map());
  });
}

/** And those that a server's store passes too. */
export function serverStateContract(make) {
  const alarm = (due) => ({ jobs: new Map([['alarm', due && { due, job: { type: 'alarm' } }]]) });

  test('a job is stored with its row or not at all, and of two servers one takes it', async () => {
    const open = await make();
    const stores = [await open(), await open()];
    onTestFinished(async () => void (await Promise.all(stores.map((store) => store.close()))));
    const [store] = stores;
    const [first, second] = await fill(store, 't', alarm(10), alarm(20));
    expect(await store.append(row('t', first, 'rival', alarm(5)))).toBe('taken');
    expect([await store.dueJobs(19, 9, 'alarm'), await store.dueJobs(20, 9, 'alert')]).toEqual([[], []]);

    const [job] = await store.dueJobs(20, 9, 'alarm');
    const taken = await Promise.all(stores.map((one) => one.moveJob(job, { ...job, due: 30 })));
    expect(taken.sort()).toEqual([false, true]);
    await store.append(row('t', second, 'cancel', alarm(null)));
    expect(await store.dueJobs(99, 9, 'alarm')).toEqual([]);

    const settings = await Promise.all(stores.map((one, at) => one.setting('key', `made by ${at}`)));
    expect(new Set(settings).size).toBe(1);
  });
}
