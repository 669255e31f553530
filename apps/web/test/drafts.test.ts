import { id } from '@wine-dark-sea/rules/core';
import { RULES } from '@wine-dark-sea/rules/game';
import { PARTIAL } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { previouslyOf } from '../src/features/alerts/summary';
import { isTyped } from '../src/features/undo/losses';
import { strandedWords } from '../src/features/unsent/stranded';
import { NO_TABLE } from '../src/session/store';
import { typedIn } from '../src/session/typed';
import { browser } from './tabs';

const SEAT = { id: 'table', seat: 'North' };
const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

let count = 0;
const pending = (type: string, args = {}, drafts = {}) => ({
  message: { id: `${Date.now().toString(36)}-${count++}`, type, args },
  drafts,
});
const typesOf = ({ outbox }) => outbox.map(({ message }) => message.type);
const asides = (tab) =>
  Object.entries(tab.allDrafts()).flatMap(([key, aside]) => (key.startsWith('aside:') ? [aside] : []));
const stateOf = (game, more = {}) => ({
  ...NO_TABLE,
  seat: 'North',
  table: game.table,
  story: { entries: [...game.entries], more: false },
  ...more,
});

describe('drafts', () => {
  test('what another tab types and sends leaves this one’s words alone', async () => {
    const { page } = browser();
    const first = await page();
    first.writeDraft('story', 'Half a thought');
    const second = await page();
    second.writeDraft('story', 'Another');
    second.writeDraft('story', null);
    vi.advanceTimersByTime(MINUTE);
    expect(second.allDrafts().story).toBeNull();
    expect((await first.reload()).allDrafts().story).toBe('Half a thought');
  });

  test('the words of every closed or crashed tab come to the next, once', async () => {
    const { page, lasting } = browser();
    const [closed, crashed] = [await page(), await page()];
    closed.writeDraft('story', 'One');
    crashed.writeDraft('story', 'Two');
    closed.close();
    crashed.crash();
    vi.advanceTimersByTime(MINUTE);
    const next = await page();
    vi.advanceTimersByTime(MINUTE);
    expect([next.allDrafts().story, asides(next)]).toEqual(['One', [{ what: 'Typed in another tab', text: 'Two' }]]);
    expect(JSON.stringify(lasting).match(/One|Two/g)).toHaveLength(2);
  });

  test('a whisper is never taken up without its hearer', async () => {
    const { page } = browser();
    const [whispering, other] = [await page(), await page()];
    whispering.writeDraft('chat-to', 'East');
    whispering.writeDraft('chat', 'A secret');
    other.writeDraft('chat-to', 'West');
    whispering.close();
    expect((await other.reload()).allDrafts()).toMatchObject({ chat: 'A secret', 'chat-to': 'East' });
  });

  test('the drafts of version 0.1 are taken up', async () => {
    const { page, lasting } = browser();
    lasting.setItem('wine-dark-sea:draft:table:North:story', '"From before"');
    expect((await (await page()).reload()).allDrafts().story).toBe('From before');
  });
});

describe('the outbox', () => {
  test('words outlast their tab for good, other moves for minutes, and a pause not at all', async () => {
    const { page } = browser();
    const first = await page();
    for (const command of [pending('story.tell', { text: 'Kept' }), pending('undo.rewind'), pending('safety.pause')])
      first.keepPending(SEAT, command);
    first.close();
    const next = await page();
    expect(typesOf(next.gatherPending(SEAT, []))).toEqual(['story.tell', 'undo.rewind']);
    vi.advanceTimersByTime(60 * MINUTE);
    expect(next.gatherPending(SEAT, [])).toMatchObject({ outbox: [{ message: { type: 'story.tell' } }], lapsed: 1 });
  });

  test('a pause is stored nowhere, even while it waits', async () => {
    const { page, lasting } = browser();
    const tab = await page();
    const stored = () => JSON.stringify([lasting, tab.own]);
    const [before, pause] = [stored(), pending('safety.pause')];
    tab.keepPending(SEAT, pause);
    expect([stored(), typesOf(tab.gatherPending(SEAT, [pause]))]).toEqual([before, ['safety.pause']]);
    tab.spendAccepted(pause, stateOf(atSea().landfall()));
    expect(stored()).toBe(before);
  });

  test('a line leaves nothing behind once it is answered, even to another tab', async () => {
    const { page, lasting } = browser();
    const first = await page();
    first.writeDraft('line', 'Spiders');
    first.keepPending(SEAT, pending('safety.add', { words: 'Spiders' }, first.draftsUnder(['line'])));
    first.crash();
    const next = await page();
    const [line] = next.gatherPending(SEAT, []).outbox;
    expect([next.settlePending(SEAT, line), next.settlePending(SEAT, line)]).toEqual([true, false]);
    next.spendAccepted(line, NO_TABLE);
    expect(JSON.stringify(lasting)).not.toMatch(/Spiders|safety|line/);
  });

  test('what version 0.1 left in a tab is sent in its order, but for an old pause', async () => {
    const { page, storage } = browser();
    const own = storage();
    const left = [pending('story.tell', { text: 'Old' }), pending('safety.pause'), pending('conflict.lock')];
    own.setItem('wine-dark-sea:outbox:table:North', JSON.stringify(left));
    vi.advanceTimersByTime(60 * MINUTE);
    expect(typesOf((await page(own)).gatherPending(SEAT, []))).toEqual(['story.tell', 'conflict.lock']);
  });
});

describe('words that come back', () => {
  // The ledger waits on real timers.
  beforeEach(() => void vi.useRealTimers());

  const whisper = pending('talk.say', { text: 'A secret', as: null, to: 'East' }).message;

  test('a refused whisper comes back with its hearer, and never joins a line for all', async () => {
    const { table } = atSea();
    const tab = await browser().page();
    tab.returnToItsBox(whisper, table);
    expect(tab.allDrafts()).toMatchObject({ chat: 'A secret', 'chat-to': 'East' });

    tab.writeDraft('chat-to', null);
    tab.writeDraft('chat', 'Hello, all');
    tab.returnToItsBox(whisper, table);
    expect(tab.allDrafts()).toMatchObject({ chat: 'Hello, all', 'chat-to': null });
    expect(asides(tab)).toEqual([{ what: 'A whisper to East', text: 'A secret' }]);
  });

  async function takeBack(tab, game) {
    const was = stateOf(game, { outbox: [pending('undo.take-back')] });
    await game.byLedger('North', 'undo.take-back', { act: game.table.act.get('act').act });
    const now = stateOf(game);
    // As erasure leaves them.
    now.story.entries = now.story.entries.map((entry) => (entry.kind === 'passage' ? { ...entry, text: '' } : entry));
    tab.returnTakenBack(was, now);
  }

  test('taking back a passage, a landfall or a figure fills its form again', async () => {
    const [tab, game] = [await browser().page(), atSea()];
    game.by('North', 'island.landfall', { name: 'Noon', text: 'No shadows.' });
    const [{ spot }] = game.table.island.values();
    await takeBack(tab, game);
    expect(tab.allDrafts()).toMatchObject({ spot, landfall: { name: 'Noon', text: 'No shadows.' } });

    await takeBack(tab, game.landfall().by('North', 'story.tell', { text: 'A slip' }));
    expect(tab.allDrafts().story).toBe('A slip');

    const figure = { name: 'The Queen', status: 'hero', epithets: [] };
    game.by('North', 'figure.add', { sheet: figure });
    tab.spendAccepted(pending('figure.add', {}, { figure }), stateOf(game));
    await takeBack(tab, game);
    expect(tab.allDrafts().figure).toEqual(figure);
  });

  test('taking back a narration gives back its vulnerability, and its words as they were mended', async () => {
    const [tab, game] = [await browser().page(), ashore().declare('Cyclops', 'odysseus').conflict(PARTIAL)];
    const { roll } = game.table.reveal.get('reveal');
    const [key, told] = [`weakness:${roll}`, { text: 'A slpi', vulnerability: 'a torn sail' }];
    game.by('North', 'conflict.narrate', { roll, ...told });
    tab.spendAccepted(
      pending('conflict.narrate', {}, { [key]: { vulnerability: told.vulnerability }, story: told.text }),
      stateOf(game),
    );
    await game.byLedger('North', 'story.mend', {
      entry: game.entries.findLast(({ voice }) => voice).id,
      text: 'A slip',
    });
    expect(JSON.stringify(tab.allDrafts())).not.toContain('slpi');
    await takeBack(tab, game);
    expect(tab.allDrafts()).toMatchObject({ [key]: { vulnerability: 'a torn sail' }, story: 'A slip' });
  });

  test('a view that does not hold the undoing hands nothing back', async () => {
    const [tab, game] = [await browser().page(), atSea().landfall().figure('Queen', 'hero')];
    tab.returnTakenBack(stateOf(game, { outbox: [pending('undo.take-back')] }), stateOf(atSea()));
    expect(tab.allDrafts()).toEqual({});
  });

  test('a sentence that the war has left behind is set aside, unless it was declared', async () => {
    const [tab, { table }] = [await browser().page(), atSea()];
    for (const text of ['Declared', 'Passed over']) {
      tab.writeDraft('sentence', { step: 'gone', said: { text } });
      if (text === 'Declared') tab.spendAccepted(pending('words.declare'), NO_TABLE);
      tab.keepUnsentWords(table, []);
    }
    expect(asides(tab)).toMatchObject([{ text: 'Passed over' }]);
  });

  test('words whose form has gone are listed, and those whose form remains are not', () => {
    const drafts = {
      'note:gone': { text: 'A note' },
      'amend:gone': { goal: 'A goal', stakes: { harm: true } },
      'crew.make-mariner': { name: 'Ianthe', epithet: { words: 'the sleepless', place: 'after' } },
      'particulars:odysseus': { name: 'Stands' },
      'epithet:odysseus:undefined': { words: 'Stands' },
      declare: { goal: 'From a form of format 1', active: 'odysseus' },
      story: 'Stands',
    };
    expect(strandedWords(drafts, stateOf(atSea())).map(({ text }) => text)).toEqual([
      'A note',
      'A goal',
      'Ianthe\nthe sleepless',
      'From a form of format 1',
    ]);
  });
});

describe('every field of free text in a command', () => {
  function fieldsOf(schema, name: string): string[] {
    const { type, shape = {}, element, innerType, options = [], items = [] } = schema._zod.def;
    if (type === 'string') return schema === id ? [] : [name];
    return [
      ...Object.entries(shape).flatMap(([name, field]) => fieldsOf(field, name)),
      ...[element ?? innerType ?? schema._zod.def.in ?? [], options, items]
        .flat()
        .flatMap((part) => fieldsOf(part, name)),
    ];
  }
  const PICKED = /^(key|commitment|contribution|(ad)?verbs?|specialty|equipment|relationship|situation)$/;
  const typed = [...RULES.values()]
    .map(({ type, schema }) => ({ type, fields: fieldsOf(schema, '').filter((name) => !PICKED.test(name)) }))
    .filter(({ fields }) => fields.length);

  test('is known to be typed', () => {
    expect(typed.length).toBeGreaterThan(40);
    expect(typed.flatMap(({ fields }) => fields).filter((name) => !typedIn({ [name]: 'Words' }).length)).toEqual([]);
  });

  test('is handed back from the table when it is taken back, or else is asked about', () => {
    const neverAnAct =
      /^((book|keeper|note|safety|seat|talk)\..*|story\.(mend|roll)|oracle\.(keep|revise|ask)|conflict\.start-again)$/;
    const told =
      /^(story\.tell|island\.landfall|oracle\.accept|ending\..*|hold\..*|combat\..*|conflict\.(twist|help|press-on)|reckoning\.remember|spotlight\.pass)$/;
    expect(typed.filter(({ type }) => !neverAnAct.test(type) && !told.test(type) && !isTyped(type))).toEqual([]);
  });
});

test('a recap says how things stood where the reader stopped, and gives nothing later away', () => {
  const game = atSea().landfall().by('North', 'story.tell', { text: 'The oars rest.' });
  const until = game.entries.at(-1).id;
  game.by('East', 'story.tell', { text: 'Later.' });
  expect(previouslyOf(game.entries, until)).toEqual([
    'The ship came to Aeaea.',
    'The last words came from North: “The oars rest.”',
  ]);
});
