import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '@wine-dark-sea/host';
import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import { readPack } from '@wine-dark-sea/protocol/files/pack';
import type { Pack } from '@wine-dark-sea/rules/core';
import { OWN_PACKS } from '../../env/languages';
import { OperatorError } from '../../lib/operator-error';
import { printable } from '../../lib/printable';

export function readPackFile(file: string): Promise<Pack> {
  return readPack(createReadStream(file)).catch((error) => {
    const cause =
      error instanceof BadFile ? `${file} will not do.\n${error.message}` : `Cannot read ${file} (${codeOf(error)}).`;
    throw new OperatorError(printable(cause));
  });
}

/** The game's own packs, and then those in `folder`. A fault in any stops everything, so that none is missed unawares. */
export async function packsIn(folder: string | null): Promise<Pack[]> {
  const packs = new Map(OWN_PACKS.map((pack) => [`the game’s own pack (${pack.language})`, pack]));
  if (folder === null) return OWN_PACKS;
  const names = await readdir(folder).catch((error) => {
    throw new OperatorError(`--packs must name a folder, and ${folder} cannot be read as one (${codeOf(error)}).`);
  });
  // Editors and file managers leave hidden files beside the real ones.
  for (const name of names.filter((name) => /^[^.].*\.json$/i.test(name)).sort()) {
    const pack = await readPackFile(join(folder, name));
    const [rival] = [...packs].find(([, { id, language }]) => id === pack.id && language === pack.language) ?? [];
    if (rival) throw new OperatorError(printable(`${name} has the id "${pack.id}", and so has ${rival}. Change one.`));
    packs.set(name, pack);
  }
  return [...packs.values()];
}
