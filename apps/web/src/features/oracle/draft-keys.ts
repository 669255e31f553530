/** The browser's own copy of a plan lasts only until the server has it, so that a change from another device shows here. */
export const UNKEPT = 'oracle';
/** The words of the draft that came from the oracle. Any others are the player's own. */
export const GIVEN = 'oracle-given';
/** The island that is being written for the player's own pack, as `{ id, plan }`. */
export const WRITING = 'own-pack-island';
