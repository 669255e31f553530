import type { Pack } from '@wine-dark-sea/rules/core';
import type { Settings } from '../config/settings';
import { packsIn, readPackFile } from '../features/packs/read';
import { counted } from '../lib/counted';

function described({ id, version, language, title, author, islands }: Pack): string {
  return `${id} ${version} (${language}): “${title}” by ${author}, with ${counted(islands.length, 'island')}`;
}

export async function listPacks({ packs: folder, json }: Settings): Promise<string> {
  const packs = await packsIn(folder);
  if (!json) return packs.map(described).join('\n');
  return JSON.stringify(packs.map(({ id, language, islands }) => ({ id, language, islands: islands.length })));
}

export async function checkPack(file: string): Promise<string> {
  const pack = await readPackFile(file);
  return `No faults in ${described(pack)}.`;
}
