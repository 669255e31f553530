import { setTimeout as sleep } from 'node:timers/promises';
import type { Child, Contender } from './child';
import type { Party } from './party';

export const TABLES = 100;
const SEATED_AT_ONCE = 25;

export type Phase = {
  /** In milliseconds, one for each command. */
  latencies: number[];
  perSecond: number;
  /** The server's, in microseconds. */
  cpuEach: number;
  /** Received for each command by each client. */
  bytesEach: number;
  /** As shares of one core. */
  serverBusy: number;
  loadBusy: number;
};

type Drive = (latencies: number[]) => Promise<unknown>;

export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export async function seatTables(contender: Contender, { port }: Child, count: number): Promise<Party[]> {
  const parties: Party[] = [];
  let left = count;
  async function usher(): Promise<void> {
    while (left-- > 0) parties.push(await contender.seat(port));
  }
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher));
  return parties;
}

export function leave(parties: readonly Party[]): void {
  for (const party of parties) party.leave();
}

async function measure(child: Child, parties: readonly Party[], drive: Drive): Promise<Phase> {
  const received = () => parties.reduce((sum, party) => sum + party.bytes / party.wires.length, 0);
  const latencies: number[] = [];
  const [bytes, server] = [received(), await child.read()];
  const [load, began] = [process.cpuUsage(), performance.now()];
  await drive(latencies);
  const [{ user, system }, micros] = [process.cpuUsage(load), 1000 * (performance.now() - began)];
  const cpu = (await child.read()).cpu - server.cpu;
  return {
    latencies,
    perSecond: (1e6 * latencies.length) / micros,
    cpuEach: cpu / latencies.length,
    bytesEach: (received() - bytes) / latencies.length,
    serverBusy: cpu / micros,
    loadBusy: (user + system) / micros,
  };
}

/** Keeps one command in flight at each table for as long as `goesOn` says. */
export function playWhile(child: Child, parties: readonly Party[], goesOn: (party: Party, played: number) => boolean) {
  return measure(child, parties, (latencies) =>
    Promise.all(
      parties.map(async (party) => {
        for (let played = 0; goesOn(party, played); played++) latencies.push(await party.play());
      }),
    ),
  );
}

export function saturate(child: Child, parties: readonly Party[], seconds: number): Promise<Phase> {
  const end = performance.now() + 1000 * seconds;
  return playWhile(child, parties, () => performance.now() < end);
}

/** The tables take turns, evenly spaced. The time that a command waits behind its own table's last one counts. */
export function pace(child: Child, parties: readonly Party[], perSecond: number, seconds: number): Promise<Phase> {
  return measure(child, parties, (latencies) => {
    const began = performance.now();
    return Promise.all(
      parties.map(async (party, place) => {
        for (let turn = place; turn < perSecond * seconds; turn += parties.length) {
          const early = began + (1000 * turn) / perSecond - performance.now();
          if (early > 0) await sleep(early);
          latencies.push((await party.play()) + (turn === place ? 0 : Math.max(0, -early)));
        }
      }),
    );
  });
}
