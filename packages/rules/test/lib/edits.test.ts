import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, need, toPatches } from '../../src/engine/table';
import { editBetween, edited, NO_EDIT, sameData } from '../../src/lib/edits';

const { record } = fc.letrec((tie) => ({
  record: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, '', true),
    fc.array(tie('value'), { maxLength: 2 }),
    tie('record'),
  ),
}));

test('an edit, sent as JSON, turns one value into the other, and is empty only if they are the same', () => {
  let edits = 0;
  fc.assert(
    fc.property(record, record, (was, more) => {
      for (const now of [more, { ...structuredClone(was), ...more }]) {
        const edit = editBetween(was, now);
        if (edit) expect(edited(was, JSON.parse(JSON.stringify(edit)))).toEqual(now);
        if (edit && edit !== NO_EDIT) edits++;
        if (sameData(was, now)) expect(now).toEqual(was);
        else expect(now).not.toEqual(was);
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
  expect(edits).toBeGreaterThan(300);
});

test('saying ready sends only the words, and leaves the other side as it was', () => {
  const game = ashore().declare().ready('East');
  const changes = toPatches(game.before, game.news.changes);

  expect(changes[0]).toEqual({ edit: { kind: 'conflict', id: 'fight' }, fields: { active: { ready: true } } });
  expect(need(apply(game.before, changes), 'conflict', 'fight').resisting).toBe(
    need(game.before, 'conflict', 'fight').resisting,
  );
});

test('a record that changes hands is never sent as an edit, which its old holder would hear', () => {
  const { table } = ashore().naming('note').by('East', 'note.write', { text: 'Mine.' });
  const put = { ...need(table, 'note', 'note'), holder: 'another', text: 'Theirs.' };

  expect(toPatches(table, [{ put }])).toEqual([{ put }]);
});
