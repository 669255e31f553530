import type { System } from '../engine/system';
import { feats } from '../features/feats/system';
import { words } from '../features/war-of-words/system';
import type { SystemId } from '../model/records/contest';

export const SYSTEMS: Record<SystemId, System> = { words, feats };
