import { EVENING } from './evening';
import { FATES } from './fates';
import { FEATS } from './feats';
import { ORACLE } from './oracle';
import { PICTURES } from './pictures';
import { PLAY } from './play';
import { WORDS } from './words';

/**
 * For each command: who may give it, a table where it makes sense, and its arguments.
 * Spectators and people from other tables may give none.
 */
export const SITUATIONS = { ...PLAY, ...EVENING, ...ORACLE, ...PICTURES, ...FATES, ...WORDS, ...FEATS };
