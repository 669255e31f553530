import type { System } from '../contest/system';

export const words: System = { rules: [], follow() {}, faults: () => [] };
