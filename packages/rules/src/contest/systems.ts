import { feats } from '../feats/system';
import { words } from '../words/system';
import type { SystemId } from './records';
import type { System } from './system';

export const SYSTEMS: Record<SystemId, System> = { words, feats };
