import { readFileSync } from 'node:fs';
import { readSavedFile } from '@wine-dark-sea/protocol/saved-file';
import { faultsOfRoll } from '@wine-dark-sea/rules/proof/checking';
import { counted } from '@wine-dark-sea/rules/table/wording';
import { codeOf, HostProblem } from '../problem';

const NO_LIMITS = { seats: Infinity, figures: Infinity, text: Infinity };

/** A file's words go to a terminal, which must not take any of them for an instruction. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '?');
}

function read(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new HostProblem(`Cannot read ${file} (${codeOf(error)}).`);
  }
}

/** Checks every roll in a saved voyage, undone ones included. */
export function verify(file: string): string {
  const { value, refusal } = readSavedFile(read(file), NO_LIMITS);
  if (refusal) throw new HostProblem(printable(refusal.reason));
  const rolls = value.entries.filter((entry) => entry.kind === 'roll');
  const failures = rolls.flatMap((roll, index) => {
    const faults = faultsOfRoll(roll);
    return faults.length ? `Roll ${index + 1}, “${roll.goal}”: ${faults.join(' ')}` : [];
  });
  if (failures.length)
    throw new HostProblem(
      printable([...failures, `Failed: ${failures.length} of ${counted(rolls.length, 'roll')}.`].join('\n')),
    );
  if (rolls.length === 0) return 'This voyage has no rolls to check.';
  return `Checked ${counted(rolls.length, 'roll')}: every face, placement and outcome matches its seeds and hashes.
That shows that the record is consistent. Only the two sides’ browsers could tell that it is what was played.`;
}
