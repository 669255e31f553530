import type { System } from '../contest/system';

export const feats: System = { rules: [], follow() {}, faults: () => [] };
