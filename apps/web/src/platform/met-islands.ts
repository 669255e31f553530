import { MAX_MET } from '@wine-dark-sea/rules/core';
import { localStore } from './storage';

/** The `source` of each island that this browser has been to, the latest last. */
export function islandsMet(): string[] {
  return localStore.read<string[]>('met') ?? [];
}

export function noteIslandsMet(sources: readonly string[]): void {
  const earlier = islandsMet().filter((source) => !sources.includes(source));
  localStore.write('met', [...earlier, ...sources].slice(-MAX_MET));
}
