import { firstScreenKb } from '../scripts/build/first-screen';
import type { Contender, Flags } from './child';
import { compare } from './comparison';
import { longVoyageCost } from './long-voyage';
import { measurePhone } from './phone';
import { printTable } from './report';

const FULL = { runs: 11, warming: 3, saturated: 2.5, paced: 2.5, turns: 15 };
const QUICK = { runs: 7, warming: 2.5, saturated: 1.5, paced: 1.5, turns: 11 };

export type Field = Record<'ours' | 'floor' | 'colyseus' | 'boardgame', Contender>;

function atLeast(least: number, value: number) {
  return { value, target: `at least ${least}`, met: value >= least };
}

function atMost(most: number, value: number) {
  return { value, target: `at most ${most}`, met: value <= most };
}

/** Measures and prints the figures that have targets. */
export async function measureTargets(field: Field, quick: boolean, flags: Flags): Promise<Record<string, number>> {
  const plan = quick ? QUICK : FULL;
  const contenders = [field.ours, field.floor, field.colyseus, field.boardgame];
  const [ours, floor, colyseus, boardgame] = await compare(contenders, plan, flags);
  if (!ours || !floor || !colyseus || !boardgame) throw new Error('A server was not measured.');
  const phone = measurePhone();
  const results = Object.entries({
    throughputVsBoardgameIo: atLeast(4, ours.perSecond / boardgame.perSecond),
    cpuVsColyseus: atMost(1.7, ours.cpu / colyseus.cpu),
    p50VsFloor: atMost(1.3, ours.p50 / floor.p50),
    memoryVsColyseus: atMost(0.8, ours.memory / colyseus.memory),
    bytesVsBoardgameIo: atMost(0.06, ours.bytes / boardgame.bytes),
    longVoyageCost: atMost(1.15, await longVoyageCost(plan.turns, flags)),
    firstScreenKb: atMost(220, firstScreenKb('dist/web')),
    coldSeconds: atMost(2.5, phone.coldSeconds),
    warmSeconds: atMost(1, phone.warmSeconds),
    echoMs: atMost(100, phone.echoMs),
    revealDroppedFrames: atMost(2, phone.revealDroppedFrames),
  });
  printTable(
    results.map(([Key, { value, target, met }]) => ({ Key, Figure: value, Target: target, Met: met ? 'yes' : 'no' })),
  );
  return Object.fromEntries(results.map(([key, { value }]) => [key, Number(value.toPrecision(4))]));
}
