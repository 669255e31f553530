import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { notesOf } from '../../src/features/voyage/notes.queries';

const NOTHING = { changes: [], entries: [] };

const withNote = () => ashore().naming('plan').by('North', 'note.write', { text: 'The wine is drugged.' });
const read = (table, seat) => notesOf(table.seenBy(seat).table, seat).map(({ text, from }) => [text, from]);

test('a note is seen by its author alone', () => {
  const table = withNote();

  expect(read(table, 'North')).toEqual([['The wine is drugged.', null]]);
  for (const viewer of ['East', null]) {
    expect(table.seenBy(viewer).table.note.size).toBe(0);
    expect(table.seenBy(viewer).news).toEqual(NOTHING);
  }
});

test('nobody else learns that a note was changed or deleted', () => {
  const table = withNote().by('North', 'note.revise', { note: 'plan', text: 'The cheese is.' });
  expect(read(table, 'North')).toEqual([['The cheese is.', null]]);
  expect(table.seenBy('East').news).toEqual(NOTHING);

  expect(table.by('North', 'note.delete', { note: 'plan' }).seenBy('East').news).toEqual(NOTHING);
  expect(table.seenBy('North').news.changes).toEqual([{ remove: { kind: 'note', id: 'plan' } }]);
});

test('someone else’s note gets the same answer as none', () => {
  for (const note of ['plan', 'nothing']) {
    expect(withNote().refusal('East', 'note.delete', { note })).toBe('You have no such note.');
    expect(withNote().refusal('East', 'note.revise', { note, text: 'Mine.' })).toBe('You have no such note.');
    expect(withNote().refusal('East', 'note.pass', { note, seat: 'South' })).toBe('You have no such note.');
  }
});

test('notes stay with their author when the GM’s role moves', () => {
  const table = withNote().by('North', 'gm.hand-on', { seat: 'East' });

  expect(read(table, 'East')).toEqual([]);
  expect(read(table, 'North')).toHaveLength(1);
});

test('passing a note gives one seat one copy', () => {
  const pass = { note: 'plan', seat: 'East' };
  const table = withNote().by('North', 'note.pass', pass).by('North', 'note.pass', pass);

  expect(read(table, 'East')).toEqual([['The wine is drugged.', 'North']]);
  expect(read(table, 'North')).toHaveLength(1);
  expect(read(table, 'South')).toEqual([]);
});

test('a player keeps at most 200 notes', () => {
  const table = ashore();
  for (let note = 0; note < 200; note++) table.by('East', 'note.write', { text: 'Again.' });

  expect(table.refusal('East', 'note.write', { text: 'More.' })).toBe('You can keep 200 notes. Delete one first.');
});
