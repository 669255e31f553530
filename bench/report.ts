import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';

/** Three significant figures, or all of a whole number's. */
export function figure(value: number): string {
  return value.toLocaleString('en-GB', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Prints Markdown, with a column for each of the rows' keys. */
export function printTable(rows: readonly Record<string, string | number>[]): void {
  const heads = Object.keys(rows[0] ?? {});
  const cells = rows.map((row) => Object.values(row).map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widths = heads.map((head, column) => Math.max(head.length, ...cells.map((row) => row[column]?.length ?? 0)));
  const lines = [heads, widths.map((width) => '-'.repeat(width)), ...cells];
  for (const line of lines) console.log(`| ${line.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`);
  console.log();
}

export function printHardware(): void {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${figure(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, ${type()}, Node ${process.version}. Load average at the start: ${loadavg()[0]}.\n`);
}

export function progress(words: string): void {
  console.error(`${Math.round(process.uptime()).toString().padStart(3)} s  ${words}`);
}
