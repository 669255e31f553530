import { execFileSync } from 'node:child_process';
import type { Visit } from './browser/main';
import { median } from './load';
import { printTable, progress } from './report';

/** Measures the page on a slow phone, and returns the figures that have targets. Playwright cannot be bundled, so it runs apart. */
export function measurePhone() {
  progress('A slow phone');
  const printed = execFileSync(process.execPath, ['--import', 'tsx', 'bench/browser/main.ts'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const visits: Visit[] = JSON.parse(printed.toString());
  const usual = (figure: keyof Visit) => median(visits.map((visit) => visit[figure]));
  printTable(
    Object.keys(visits[0] ?? {}).map((figure) => {
      const values = visits.map((visit: Record<string, number>) => visit[figure] ?? Number.NaN);
      return { Phone: figure, Median: median(values), Least: Math.min(...values), Most: Math.max(...values) };
    }),
  );
  return {
    coldSeconds: usual('canActMs') / 1000,
    warmSeconds: usual('canActAgainMs') / 1000,
    echoMs: Math.max(usual('passageEchoMs'), usual('dieEchoMs'), usual('lockEchoMs')),
    revealDroppedFrames: usual('revealFramesDropped'),
  };
}
