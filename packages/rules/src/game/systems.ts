import type { System } from '../engine';
import { feats } from '../features/feats/system';
import { words } from '../features/war-of-words/system';
import type { SystemId } from '../model';

export const SYSTEMS: Record<SystemId, System> = { words, feats };
