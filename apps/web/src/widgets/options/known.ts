import { lazyModule } from '../../platform/lazy-module';
import type * as Rulebook from './rulebook';

// The options' rules and the syllable counter are large, and idle at most tables. So the build gives the rules this
// module in place of their own list of options, and it knows of none until they have been fetched.

/** @public */
export let FOLLOWING_ORDER: typeof Rulebook.FOLLOWING_ORDER = [];
/** @public */
export let OWNERS: typeof Rulebook.OWNERS = new Map();
/** @public */
export let OPTIONS: Partial<typeof Rulebook.OPTIONS> = {};
// These two are called only at a table in metre, and only inside `WithOptions`.
export let metreOf: typeof Rulebook.metreOf;
export let countSyllables: typeof Rulebook.countSyllables;

export const rulebook = lazyModule(async () => {
  const code = await import('./rulebook');
  ({ FOLLOWING_ORDER, OWNERS, OPTIONS, metreOf, countSyllables } = code);
  return code;
}, true);
