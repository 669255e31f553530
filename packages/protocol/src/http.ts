import {
  complaint,
  id,
  languageTag,
  type MoveTask,
  metIslands,
  msg,
  newName,
  type Refusal,
  secret,
  subject,
} from '@wine-dark-sea/rules/core';
import * as z from 'zod/mini';

// The browser makes the seat's secret, `key`, so a request that is sent twice finds the seat that the first one made.

/** POST api/tables */
export const startRequest = z.strictObject({
  name: newName,
  key: secret,
  alone: z.optional(z.boolean()),
  met: metIslands,
  language: z.optional(languageTag),
});

/** POST api/tables/:table/invitation, where `invite` is the secret in the player link. */
export const invitationRequest = z.strictObject({ invite: secret });
export type Invitation = {
  language: string;
  seats: { id: string; name: string; vacant: boolean }[];
  place: string;
  full: boolean;
};

/** POST api/tables/:table/seats */
export const joinRequest = z.strictObject({ invite: secret, name: newName, key: secret });

/** POST api/tables/:table/claims, and POST api/tables/:table/seat-requests */
export const claimRequest = z.strictObject({ invite: secret, seat: id, key: secret });

/** It holds a picture's subject, form-encoded. A caption is a player's text, so it stays out of the address, which proxies log. */
export const SUBJECT_HEADER = 'Picture-Of';

/** PUT api/tables/:table/pictures/:id, with the picture's bytes as the body. */
export const pictureRequest = z.strictObject({ id, of: subject });

export type Seated = { table: string; seat: string };

/** The answer to a request for a seat back, while it waits. The table sees the same `number`. */
export type Waiting = { number: number };

/** It holds the host's password for starting tables, percent-encoded. */
export const PASSWORD_HEADER = 'Start-Password';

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

/** GET api/tables/:table/awaited. `due` is in milliseconds since 1970, and null where there is no deadline. */
export type Awaited = {
  awaited: { seat: string; need: MoveTask; due: number | null }[];
  voyage: {
    name: string;
    place: string;
    byPost: boolean;
    state: 'playing' | 'paused' | 'asleep' | 'ended';
    seats: { id: string; name: string }[];
  };
};

const address = z
  .string()
  .check(z.trim(), z.maxLength(2000, complaint(msg('address-too-long', 'That address is too long.'))));

/** PUT api/tables/:table/webhook */
export const webhookRequest = z.strictObject({ url: address });

const pushKey = (what: string, length: number) =>
  z
    .string()
    .check(
      z.regex(
        new RegExp(`^[\\w-]{${length}}={0,2}$`),
        complaint(msg('must-letters-base64url', '“{what}” must be {length} letters of base64url.', { what, length })),
      ),
    );

/** PUT api/tables/:table/push, with a browser's `PushSubscription` as JSON. */
export const pushRequest = z.object({
  endpoint: address,
  keys: z.object({ p256dh: pushKey('p256dh', 87), auth: pushKey('auth', 22) }),
  /** The language of this device's alerts. Without one it is the table's. */
  language: z.optional(languageTag),
});

/** DELETE api/tables/:table/push, and POST api/tables/:table/push/test */
export const endpointRequest = z.object({ endpoint: address });

/** The latest failure to reach somewhere, until a success. With `ended`, nothing more is sent there. */
export type Trouble = Refusal & { at: number; ended: boolean };

/** Somewhere that alerts go. `id` is the `sealOf` its address, which is itself never given out. */
export type AlertTarget = { id: string; host: string; trouble: Trouble | null };

/** GET api/tables/:table/alerts. `key` is the server's for push, and only the keeper is told of the webhook. */
export type AlertSettings = { key: string; devices: AlertTarget[]; webhook: AlertTarget | null };

/** What a push holds. `path` is the fragment that opens the seat. */
export type PushMessage = { title: string; body: string; table: string; path: string };
