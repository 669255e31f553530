import { createReadStream } from 'node:fs';
import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import { ANY_FILE, readSavedFile } from '@wine-dark-sea/protocol/files/read';
import { counted } from '@wine-dark-sea/rules/core';
import { faultsOfRoll } from '@wine-dark-sea/rules/features';
import { codeOf, OperatorError } from '../lib/operator-error';

/** A file's words go to a terminal, which must not take any of them for an instruction. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '?');
}

async function rollsIn(file: string) {
  const failures: string[] = [];
  let rolls = 0;
  try {
    for await (const { entries } of (await readSavedFile(() => createReadStream(file), ANY_FILE)).rest()) {
      for (const roll of entries.filter((entry) => entry.kind === 'roll')) {
        const faults = faultsOfRoll(roll);
        rolls++;
        if (faults.length)
          failures.push(`Roll ${rolls}, ${roll.erased ? 'since undone' : `“${roll.goal}”`}: ${faults.join(' ')}`);
      }
    }
  } catch (error) {
    throw new OperatorError(
      error instanceof BadFile ? printable(error.message) : `Cannot read ${file} (${codeOf(error)}).`,
    );
  }
  return { rolls, failures };
}

/** Checks every roll in a saved voyage, undone ones included. */
export async function verify(file: string): Promise<string> {
  const { rolls, failures } = await rollsIn(file);
  if (failures.length)
    throw new OperatorError(
      printable([...failures, `Failed: ${failures.length} of ${counted(rolls, 'roll')}.`].join('\n')),
    );
  if (rolls === 0) return 'This voyage has no rolls to check.';
  return `Checked ${counted(rolls, 'roll')}: every face, placement and outcome matches its seeds and hashes.
That shows that the record is consistent. Only the two sides’ browsers could tell that it is what was played.`;
}
