import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry, TableRecord } from '@wine-dark-sea/rules/core';
import { request } from './api';
import { type Child, type Flags, withServer } from './child';
import { leave, median, type Phase, playWhile, quantile, saturate, seatTables } from './load';
import { OURS, Voyage } from './ours';
import { printTable, progress } from './report';
import { GM, randomText } from './workload';

const LENGTHS = [500, 50_000];
/** As many as lie between two checkpoints, so that every turn pays for one. */
const COMMANDS_A_TURN = 200;
const JOINS_A_TURN = 20;
const WAKINGS = 24;
const IDLE_S = 1;

export type Saved = { records: TableRecord[]; entries: Entry[] };

type Trial = { voyage: Voyage; turns: Phase[]; joins: number[]; wakings: number[] };

/** A saved file of real play, with no conflict open. */
export async function sample(child: Child): Promise<Saved> {
  const voyage = await new Voyage(child.port).found();
  await playWhile(child, [voyage.party], ({ entries }) => entries < 200 || voyage.latest !== 'sheet.mend');
  voyage.party.leave();
  return request(child.port, `api/tables/${voyage.id}/file`, undefined, voyage.keys[GM]);
}

function lengthened(file: Saved, length: number): Saved {
  const played = file.entries.slice(file.entries.findIndex(({ kind }) => kind === 'roll'));
  const entries = [...file.entries];
  while (entries.length < length) {
    for (const entry of played) entries.push({ ...entry, id: randomText(9) });
  }
  // Cut from the middle, so that both voyages open and close alike.
  entries.splice(file.entries.length, entries.length - length);
  return { ...file, entries };
}

async function measure(child: Child, turns: number): Promise<Trial[]> {
  const warming = await seatTables(OURS, child, 10);
  await saturate(child, warming, 2);
  leave(warming);
  const file = await sample(child);
  const trials: Trial[] = [];
  for (const length of LENGTHS) {
    trials.push({
      voyage: await new Voyage(child.port).resume(lengthened(file, length)),
      turns: [],
      joins: [],
      wakings: [],
    });
  }
  await child.weigh();

  const inTurn = (number: number) => (number % 2 ? trials : trials.toReversed());
  for (let number = 0; number < turns; number++) {
    for (const { voyage, turns } of inTurn(number)) {
      turns.push(await playWhile(child, [voyage.party], (_, played) => played < COMMANDS_A_TURN));
    }
  }
  for (let number = 0; number < turns * JOINS_A_TURN; number++) {
    for (const { voyage, joins } of inTurn(number)) joins.push(await voyage.visit());
  }
  leave(trials.map(({ voyage }) => voyage.party));
  for (let number = 0; number < WAKINGS; number++) {
    await sleep(1600 * IDLE_S);
    // Otherwise whichever came first would pay for rousing both processes.
    await request(child.port, 'healthz');
    for (const { voyage, wakings } of inTurn(number)) wakings.push(await voyage.visit());
  }
  return trials;
}

const COSTS: Record<string, (trial: Trial) => number> = {
  'CPU a command, µs': ({ turns }) => median(turns.map(({ cpuEach }) => cpuEach)),
  'Bytes a command': ({ turns }) => median(turns.map(({ bytesEach }) => bytesEach)),
  'Joining, ms': ({ joins }) => median(joins),
  // So few samples are at the mercy of noise, which only ever adds.
  'Joining a table that has left memory, ms': ({ wakings }) => quantile(wakings, 0.25),
};

/** The worst ratio of a cost at 50,000 entries to the same cost at 500. */
export async function longVoyageCost(turns: number, flags: Flags): Promise<number> {
  progress('A long voyage');
  const server = ['--max-table-mb', '400', '--idle-seconds', String(IDLE_S)];
  const trials = await withServer(OURS, { ...flags, server }, (child) => measure(child, turns));
  const rows = Object.entries(COSTS).map(([name, cost]) => {
    const [short = Number.NaN, long = Number.NaN] = trials.map(cost);
    return { 'A long voyage': name, '500 entries': short, '50,000 entries': long, Ratio: long / short };
  });
  printTable(rows);
  return Math.max(...rows.map(({ Ratio }) => Ratio));
}
