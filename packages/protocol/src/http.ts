import { id, newName, secret, subject } from '@wine-dark-sea/rules/core';
import * as z from 'zod/mini';

// The browser makes the seat's secret, `key`, so a request that is sent twice finds the seat that the first one made.

/** POST api/tables */
export const startRequest = z.strictObject({ name: newName, key: secret, alone: z.optional(z.boolean()) });

/** POST api/tables/:table/invitation, where `invite` is the secret in the player link. */
export const invitationRequest = z.strictObject({ invite: secret });
export type Invitation = { seats: { id: string; name: string; vacant: boolean }[]; place: string; full: boolean };

/** POST api/tables/:table/seats */
export const joinRequest = z.strictObject({ invite: secret, name: newName, key: secret });

/** POST api/tables/:table/claims */
export const claimRequest = z.strictObject({ invite: secret, seat: id, key: secret });

/** It holds a picture's subject, form-encoded. A caption is a player's text, so it stays out of the address, which proxies log. */
export const SUBJECT_HEADER = 'Picture-Of';

/** PUT api/tables/:table/pictures/:id, with the picture's bytes as the body. */
export const pictureRequest = z.strictObject({ id, of: subject });

export type Seated = { table: string; seat: string };

/** How many seats a browser's cookie holds: those that it used last. */
export const MAX_SAVED_SEATS = 50;

/** `at` is when the browser was last at that table. */
export const heldSeat = z.strictObject({ table: id, key: secret, at: z.int().check(z.minimum(0)) });
export type HeldSeat = z.infer<typeof heldSeat>;

/** POST api/saved-seats/recall */
export const recallRequest = z.strictObject({ held: z.array(heldSeat).check(z.maxLength(MAX_SAVED_SEATS)) });
export type Recalled = { seats: (HeldSeat & { seat: string; name: string; place: string; crew: string[] })[] };

/** POST api/saved-seats/forget */
export const forgetRequest = z.strictObject({ key: secret });
