import { FULL, FULL_WITH_TWIST } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { all, recordsOf } from '../src/engine/table';
import { STORY_KINDS } from '../src/features/undo/acts.effects';
import { belongsInFile } from '../src/game/saved-file';
import { validateSave } from '../src/game/validate-save';
import { resolveEdits } from '../src/state/entries';

const story = ({ table }) => Object.fromEntries(STORY_KINDS.map((kind) => [kind, Object.fromEntries(table[kind])]));
const act = ({ table }) => table.act.get('act');
const takeBack = (table) => table.byLedger(act(table).seat, 'undo.take-back', { act: act(table).act });
const rewind = (table, before = null) => table.byLedger(table.gm, 'undo.rewind', { before });
const tell = (table, seat, text) => table.by(seat, 'story.tell', { text });
const passages = ({ entries }) => resolveEdits(entries).flatMap(({ kind, text }) => (kind === 'passage' ? text : []));

test('taking back an act restores the story, and the chronicle shows it', async () => {
  const table = ashore();
  const before = story(table);
  await takeBack(table.declare());

  expect(story(table)).toEqual(before);
  expect(table.entries.at(-1)).toMatchObject({ kind: 'undoing', text: 'East takes back a declaration.' });
  expect(act(table)).toBeUndefined();
});

test('a passage that is taken back is struck, and the chat around it stays', async () => {
  const table = tell(tell(ashore(), 'East', 'Kept.'), 'East', 'Rash.');
  table.by('South', 'talk.say', { text: 'Really?', as: null, to: null });
  const read = resolveEdits((await takeBack(table)).entries);

  expect(passages(table)).toEqual(['Kept.']);
  expect(read.slice(-2)).toMatchObject([{ text: 'Really?' }, { struck: [{ text: '', erased: true }] }]);
});

test('only its own seat takes an act back, and only until someone else acts', async () => {
  const table = tell(ashore(), 'East', 'Mine.');
  const mine = { act: act(table).act };

  expect(await table.refusalByLedger('North', 'undo.take-back', mine)).toBe('Only East can take that back.');
  tell(table, 'South', 'And mine.');
  expect(await table.refusalByLedger('East', 'undo.take-back', mine)).toContain('play has moved on');
});

test('private acts, chat, safety and mending leave the last act as it was', async () => {
  const table = tell(ashore(), 'South', 'Old.');
  const entry = table.entries.at(-1).id;
  const before = act(tell(table, 'East', 'Mine.'));
  table.by('North', 'note.write', { text: 'Hm.' }).by('North', 'talk.roll', { dice: 'd6', to: 'South' });
  (await table.by('South', 'safety.pause').byLedger('South', 'story.mend', { entry, text: 'New.' })).join('West');

  expect(act(table)).toBe(before);
  expect(passages(await takeBack(table))).toEqual(['New.']);
  expect([table.seats.length, table.table.pause.size, table.table.note.size]).toEqual([4, 1, 1]);
});

test.each([
  ['rolled', (table) => table.declare().roll(FULL)],
  ['locked in', (table) => table.declare().roll(FULL).lock('active', FULL.active)],
  ['shown', (table) => table.conflict(FULL)],
  ['thrown', (table) => table.by('East', 'story.roll', { dice: 'd6' })],
])('nothing can be taken back once dice are %s', (_, play) => {
  expect(act(play(tell(ashore(), 'East', 'Mine.')))).toBeUndefined();
});

test('what moves the GM’s role cannot be taken back', () => {
  expect(act(ashore().reckon().settle())).toBeUndefined();
  expect(act(ashore().by('North', 'gm.hand-on', { seat: 'South' }))).toBeUndefined();
});

test('taking back a twist returns its point, and the same dice wait to be told', async () => {
  const table = ashore().conflict(FULL_WITH_TWIST).narrate();
  const before = story(table);

  expect(story(await takeBack(table.twist('mortality', 'Ouch.')))).toEqual(before);
  expect(table.reveal.owes).toBe('twist');
});

test('the GM rewinds to the landfall and no further', async () => {
  const table = tell(atSea(), 'East', 'At sea.').landfall();
  const [atSeaEntry, before] = [table.told('passage')[0].id, story(table)];
  table.figure('Cyclops', 'hero').conflict(FULL_WITH_TWIST).narrate('Won.').twist('mortality');

  expect(await table.refusalByLedger('East', 'undo.rewind', { before: null })).toBe(
    'Only the GM can rewind the story.',
  );
  expect(await table.refusalByLedger('North', 'undo.rewind', { before: atSeaEntry })).toContain(
    'since the last landfall',
  );
  expect(story(await rewind(table))).toEqual(before);
  expect(passages(table)).toEqual(['At sea.']);
  expect(table.entries.at(-1).text).toBe('North rewinds the story to the landfall.');
});

test('a rewind to a roll goes on to before it, with the points unspent and nobody ready', async () => {
  const table = ashore().declare('Cyclops', 'odysseus').spend('mortality', 1);
  const before = table.scores('odysseus');
  table.conflict(FULL).narrate();
  await rewind(table, table.told('roll')[0].id);

  expect(table.live).toMatchObject({
    stage: 'gathering',
    gmReady: false,
    active: { ready: false },
    resisting: { ready: false },
  });
  expect([table.scores('odysseus'), table.table.hand.size]).toEqual([before, 0]);
  expect(resolveEdits(table.entries).filter(({ kind, cause }) => kind === 'roll' || cause === 'spent')).toEqual([]);
});

test('a paused table can rewind out of a roll, whose dice are never shown', async () => {
  const table = await rewind(ashore().declare().roll(FULL).by('South', 'safety.pause'));

  expect([table.table.conflict.size, table.table.hand.size, table.told('roll')]).toEqual([0, 0, []]);
});

test('a rewind goes past an ending, and its epilogue', async () => {
  const table = tell(ashore(), 'East', 'Alive.').correct('odysseus', 'mortality', 0);
  table.by('South', 'ending.add-epilogue', { text: 'Farewell.' });
  await rewind(table, table.told('scores').at(-1).id);

  expect(table.voyage).toMatchObject({ phase: 'island', ending: null });
  expect([table.odysseus.doom, table.table.epilogue.size, passages(table)]).toEqual([null, 0, ['Alive.']]);
});

test('a rewind past a reckoning keeps the new GM, who takes over the island', async () => {
  const table = ashore().reckon().settle();
  await rewind(table, table.entries.at(-1).id);

  expect([table.gm, table.voyage.phase, table.character('Cyclops').seat]).toEqual(['East', 'reckoning', 'East']);
  expect(table.odysseus.seat).not.toBe('East');
  expect(table.entries.at(-1).text).toBe('East rewinds the story, and is still the GM.');
});

test('a rewind past a hand-on leaves the chronicle naming the GM that there is', async () => {
  const table = ashore().by('North', 'gm.hand-on', { seat: 'South' });
  const entry = tell(table, 'East', 'Rash.').entries.at(-1).id;
  await rewind(table.by('South', 'gm.hand-on', { seat: 'East' }), entry);

  expect(
    resolveEdits(table.entries)
      .flatMap(({ text }) => (text?.includes('GM') ? text : []))
      .slice(-2),
  ).toEqual(['South makes East the GM.', 'East rewinds the story, and is still the GM.']);
});

test('a rewind neither brings back a removed seat nor leaves anything in its hands', async () => {
  const table = ashore().declare();
  const entry = tell(table, 'East', 'Spam.').entries.at(-1).id;
  table.by('North', 'keeper.remove-seat', { seat: 'East' }).join('West');
  const links = table.table.links;
  await rewind(table, entry);

  expect([table.seats, table.table.links]).toEqual([['North', 'South', 'West'], links]);
  expect(
    validateSave(
      { records: recordsOf(table.table).filter((record) => belongsInFile(record)), owner: null },
      table.limits,
    ),
  ).toBeNull();
  expect(resolveEdits(table.entries).map(({ text }) => text)).toContain('North removes East’s seat.');
});

test('what has been struck is no place to rewind to, and a rewind over another strikes each entry once', async () => {
  const table = ['One.', 'Two.', 'Three.'].reduce((table, text) => tell(table, 'East', text), ashore());
  const [, two, three] = table.told('passage').map(({ id }) => id);
  const four = tell(await rewind(table, three), 'East', 'Four.').entries.at(-1).id;

  expect(await table.refusalByLedger('North', 'undo.rewind', { before: three })).not.toBeNull();
  expect(passages(await rewind(table, two))).toEqual(['One.']);
  expect(
    resolveEdits(table.entries)
      .flatMap(({ struck = [] }) => struck.map(({ id }) => id))
      .sort(),
  ).toEqual([two, three, four].sort());
});

test('a mended landfall keeps its new words through a rewind', async () => {
  const table = tell(ashore(), 'East', 'Hello.');
  await table.byLedger('North', 'story.mend', { entry: table.told('landfall')[0].id, text: 'Mist.' });

  expect(all((await rewind(table)).table, 'island')[0].text).toBe('Mist.');
});
