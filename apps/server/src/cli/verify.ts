import { createReadStream } from 'node:fs';
import { codeOf } from '@wine-dark-sea/host';
import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import { ANY_FILE, readSavedFile } from '@wine-dark-sea/protocol/files/read';
import type { Draw, Entry } from '@wine-dark-sea/rules/core';
import { inEnglish, series, showsDraw } from '@wine-dark-sea/rules/core';
import { faultsOfDraw, faultsOfRoll } from '@wine-dark-sea/rules/features';
import { counted } from '../lib/counted';
import { OperatorError } from '../lib/operator-error';
import { printable } from '../lib/printable';

function nameOf(entry: Entry): string {
  if (entry.erased) return 'since undone';
  if (entry.kind === 'roll') return `“${entry.goal}”`;
  if (entry.kind === 'deed') return `“${inEnglish(entry.title)}”`;
  if (entry.kind === 'scores') return 'the Fates’ due';
  return 'by' in entry ? `by ${entry.by}` : 'in the chronicle';
}

async function rollsIn(file: string) {
  const failures: string[] = [];
  const sentences = new Map<string, Draw>();
  let [rolls, unproven] = [0, 0];
  try {
    for await (const { entries } of (await readSavedFile(() => createReadStream(file), ANY_FILE)).rest()) {
      for (const entry of entries) {
        const faults = entry.kind === 'roll' ? faultsOfRoll(entry) : faultsOfDraw(entry, (id) => sentences.get(id));
        if (entry.kind === 'passage' && entry.draw) sentences.set(entry.id, entry.draw);
        if (entry.kind === 'roll' || entry.draw) rolls++;
        else if (showsDraw(entry)) unproven++;
        if (faults?.length) failures.push(`Roll ${rolls}, ${nameOf(entry)}: ${series(faults).text}`);
      }
    }
  } catch (error) {
    throw new OperatorError(
      error instanceof BadFile ? printable(error.message) : `Cannot read ${file} (${codeOf(error)}).`,
    );
  }
  return { rolls, unproven, failures };
}

/** Checks every roll in a saved voyage, undone ones included. */
export async function verify(file: string): Promise<string> {
  const { rolls, unproven, failures } = await rollsIn(file);
  if (failures.length)
    throw new OperatorError(
      printable([...failures, `Failed: ${failures.length} of ${counted(rolls, 'roll')}.`].join('\n')),
    );
  const unchecked = unproven
    ? `\nNot checked, for want of a proof: ${counted(unproven, 'roll')}. Format 1 kept none for open dice.`
    : '';
  if (rolls === 0) return `This voyage has no rolls to check.${unchecked}`;
  return `Checked ${counted(rolls, 'roll')}: every face, placement and outcome matches its seeds and hashes.
That shows that the record is consistent. Only the rollers’ browsers could tell that it is what was played.${unchecked}`;
}
