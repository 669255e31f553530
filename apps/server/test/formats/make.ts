// Writes the stored voyages of a new format, by playing them on a real server.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import {
  all,
  figuresOf,
  firstPendingChoice,
  legalPlacements,
  marinersOf,
  need,
  odysseusOf,
  recordsOf,
} from '@wine-dark-sea/rules/core';
import { exampleMariner } from '@wine-dark-sea/rules/features';
import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { Client, post } from '@wine-dark-sea/testkit/server/client';
import { commitmentTo } from '@wine-dark-sea/testkit/server/dice';
import { hostGame } from '@wine-dark-sea/testkit/server/host';
import { JPEG, ofTheIsland, putPicture } from '@wine-dark-sea/testkit/server/images';
import { keyOf, repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { markIdle } from '../../src/features/upkeep/archiving';
import { SCHEMA } from '../../src/storage/postgres/schema';
import { backUp } from '../../src/storage/sqlite/backup';
import { openDatabase } from '../../src/storage/sqlite/folder';
import { sqliteStore } from '../../src/storage/sqlite/store';
import { playFeats } from './feats';
import { wageWords } from './words';

const folder = join(import.meta.dirname, String(FORMAT));
if (existsSync(folder)) {
  console.error(
    `Format ${FORMAT} has its voyages, which must stay as they were released. Raise FORMAT, or if this one is unreleased, delete ${folder}.`,
  );
  process.exit(1);
}
const host = await hostGame({ env: repeatableEnv(), flags: ['--max-commands', '10000'] });

/** Plays one story as far as the named point, and returns who is at the table. */
async function sail(until) {
  const key = (name) => keyOf(`${until} ${name}`);
  const { table } = (await post(host.url, 'tables', { name: 'North', key: key('North') })).body;
  const north = await new Client(host.url, table, key('North')).connect();
  const links = need(north.table, 'links');
  await post(host.url, `tables/${table}/seats`, { invite: links.player, name: 'Ἀνατολή', key: key('East') });
  const [east, spectator] = await Promise.all(
    [key('East'), links.spectator].map((key) => new Client(host.url, table, key).connect()),
  );
  const everyone = [north, east, spectator];
  async function by(client, type, args = {}) {
    await client.do(type, args);
    for (const other of everyone) await other.catchUp();
  }
  const lockIn = (client) => {
    const [{ role, rolled }] = all(client.table, 'hand');
    return by(client, 'conflict.lock', { roll: client.live.roll, placement: legalPlacements(role, rolled)[0] });
  };
  const declare = (client, active, resisting, goal, combat = false) =>
    by(client, 'conflict.declare', {
      active,
      resisting,
      goal,
      stakes: { harm: true, detention: !combat },
      onMomentum: false,
      combat,
    });
  async function roll(active, resisting) {
    host.dice({ active, resisting });
    for (const client of [east, north])
      await by(client, 'conflict.ready', { conflict: client.live.id, pools: client.live.pools });
    await lockIn(north);
  }
  const narrate = (client, text, vulnerability = null) =>
    by(client, 'conflict.narrate', { roll: client.live.roll, text, vulnerability });

  const answer = (client, type, args) => by(client, type, { debt: firstPendingChoice(client.table).id, ...args });

  await by(north, 'voyage.set-options', { options: ['epithets-at-stake', 'bestowing', 'stripping'] });
  await by(north, 'voyage.set-name', { name: 'The Long Way Round' });
  await by(north, 'crew.fill');
  await by(north, 'crew.set-sail');
  await by(north, 'island.landfall', { name: 'Noon', text: 'Nothing casts a shadow here.' });
  await by(north, 'figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  await by(north, 'voyage.set-length', { length: 'sessions' });
  await by(east, 'emblem.choose', { subject: 'odysseus', motif: 'owl' });
  await by(north, 'note.write', { text: 'She is stalling for the tide.' });
  await by(east, 'story.tell', { text: 'Ὀδυσσεύς, שלום, 🌊\n<b>not bold</b>' });
  await by(east, 'story.mend', { entry: east.entries.at(-1).id, text: 'Ὀδυσσεύς, שלום, 🌊\n<b>still not bold</b>' });
  await by(north, 'story.react', { entry: east.entries.at(-2).id, reaction: 'laugh' });
  await by(east, 'story.tell', { text: 'I am *Nobody*.', as: 'odysseus' });
  await by(east, 'undo.take-back', { act: need(east.table, 'act').act });
  await by(east, 'story.roll', { dice: '4d6kh3 + 1' });
  await by(east, 'talk.say', { text: 'Tea?', as: null, to: null });
  await by(east, 'talk.say', { text: 'Unsaid.', as: null, to: null });
  await by(east, 'story.mend', { entry: east.chat.at(-1).id, text: '' });
  await by(east, 'talk.roll', { dice: 'd%', to: north.seat });
  await by(east, 'safety.add', { type: 'veil', words: 'Drowning' });
  await by(
    east,
    'oracle.keep',
    rolledPlan(east.table, () => 0),
  );
  await by(east, 'thread.open', { type: 'oath', words: 'To come back for the dog' });
  await by(east, 'book.set-front', { title: 'The Long Way Round', dedication: 'For the dog' });
  await by(north, 'book.revise', { block: 'muse', text: 'Sing of him once more.', about: ['odysseus'] });
  await by(north, 'chart.place', { island: need(north.table, 'voyage').island, spot: { lon: 12.5, lat: 36 } });
  await putPicture(north, ofTheIsland(north, 'The harbour'), JPEG, 'harbour');
  if (until === 'words' || until === 'feat') {
    await (until === 'words' ? wageWords : playFeats)({ north, east, by });
    return everyone;
  }
  const [queen, mariner] = [figuresOf(north.table)[0].id, marinersOf(north.table)[0].id];

  await declare(east, 'odysseus', queen, 'Borrow her pilot');
  await roll('2 2 2', '5 5 5');
  await lockIn(east);
  await narrate(north, 'She laughs.');
  await declare(east, mariner, queen, 'Steal her charts');
  await roll('6 6 6', '1 1 1');
  await lockIn(east);
  await narrate(east, 'They are gone by morning.');
  await by(north, 'figure.add', { sheet: { name: 'Her Champion', status: 'hero', epithets: [] } });
  await declare(east, 'odysseus', figuresOf(north.table)[1].id, 'Cut a way to the ship', true);
  await roll('6 6 6', '1 1 1');
  await lockIn(east);
  await narrate(east, 'One cast is enough.');
  await by(east, 'death.reword-invocation', {
    death: all(east.table, 'elegy')[0].id,
    words: 'At last he casts a shadow.',
  });
  const [first, second, third] = odysseusOf(east.table).epithets.map(({ id }) => id);
  await by(east, 'option.bestow', { character: 'odysseus', epithet: third, object: 'oar' });
  await declare(north, queen, 'odysseus', 'Keep him until spring');
  await by(north, 'option.stake-epithet', { conflict: north.live.id, epithet: first });
  await by(east, 'conflict.propose', {
    conflict: east.live.id,
    role: 'resisting',
    source: first,
    dice: 1,
  });
  await by(east, 'conflict.spend', { conflict: east.live.id, fate: 'wanderlust', points: 2, toTheLast: false });
  await roll('6 2 1', '5 4 3');
  if (until === 'placing') {
    await by(north, 'voyage.set-pace', { seconds: 604_800 });
    await by(north, 'seat.set-away', { until: Date.UTC(2028, 0) });
    return everyone;
  }

  await lockIn(east);
  await narrate(north, 'He stays a month.', 'soft with feasting');
  if (until === 'told') {
    await post(host.url, `tables/${table}/seats`, { invite: links.player, name: 'West', key: key('West') });
    const west = await new Client(host.url, table, key('West')).connect();
    await by(west, 'conflict.suggest-twist', { conflict: west.live.id, words: 'She has said too much' });
    await by(west, 'spotlight.pass', { seat: east.seat, text: 'What does he miss?' });
    await post(host.url, `tables/${table}/seat-requests`, { invite: links.player, seat: west.seat, key: key('Back') });
    await by(west, 'safety.pause');
    return everyone;
  }

  await by(east, 'conflict.twist', { roll: east.live.roll, text: 'She has told him too much.', fate: null });
  const { words, place, traits } = odysseusOf(north.table).epithets[0];
  await answer(north, 'option.rewrite-epithet', {
    epithet: { words, place, syllables: 4, traits: traits.with(0, { text: 'homesick', advantage: false }) },
  });
  await answer(east, 'option.pick-epithet', { epithet: second });
  await by(north, 'sheet.correct-score', { character: mariner, fate: 'mortality', score: 0 });
  await by(north, 'voyage.set-points', { each: 2 });
  await by(north, 'reckoning.call', { island: need(north.table, 'voyage').island });
  await by(north, 'sheet.correct-score', { character: 'odysseus', fate: 'mortality', score: 1 });
  await by(east, 'reckoning.recruit', { sheet: exampleMariner(east.table, () => 0) });
  for (const client of [north, east])
    await by(client, 'reckoning.pledge', { character: 'odysseus', fate: 'wanderlust', direction: -1 });
  for (const client of [north, east])
    await by(client, 'reckoning.consent', {
      seat: client.seat,
      character: 'odysseus',
      fate: 'wanderlust',
      agrees: true,
    });
  if (until === 'reckoning') return everyone;

  await answer(east, 'option.pick-epithet', { epithet: third });
  await by(north, 'reckoning.settle', { pledges: need(north.table, 'reckoning').pledges });
  await by(east, 'ending.add-epilogue', { text: 'He planted the oar, and it grew.' });
  return everyone;
}

/** A lone voyage whose dice wait for a contribution. */
async function sailAlone() {
  const key = keyOf('alone North');
  const { table } = (await post(host.url, 'tables', { name: 'North', key, alone: true })).body;
  const north = await new Client(host.url, table, key).connect();
  await north.do('oracle.deal');
  await north.do('oracle.ask', { to: 'likely', aloud: true, question: 'Is the water sweet?' });
  await north.do('alone.meet', { trial: 'danger' });
  await north.do('conflict.ready', {
    conflict: north.live.id,
    pools: north.live.pools,
    commitment: commitmentTo('A'.repeat(32)),
  });
  return [north];
}

mkdirSync(folder);
const views = [];
for (const name of ['placing', 'told', 'reckoning', 'ended', 'words', 'feat', 'alone']) {
  const everyone = await (name === 'alone' ? sailAlone() : sail(name));
  writeFileSync(join(folder, `${name}.json`), (await everyone[0].save()).text);
  for (const { id, key, table } of everyone)
    views.push(JSON.stringify({ name, table: id, key, records: recordsOf(table) }));
}
writeFileSync(join(folder, 'views.json'), `[\n${views.join(',\n')}\n]\n`);
writeFileSync(join(folder, 'postgres.sql'), SCHEMA.replace(/^ {2}/gm, '').trimStart());
const sql = openDatabase(host.folder);
// One voyage is archived, so that a later format has to open that too.
const [store, { table: archived }] = [
  sqliteStore(sql),
  views.map((view) => JSON.parse(view)).find(({ name }) => name === 'ended'),
];
await markIdle(archived, 0, { store, now: () => 0 });
await store.archive(archived);
backUp(sql, join(folder, 'voyages.db'));
sql.close();
await host.close();
