import type { PeerPresence } from '@wine-dark-sea/host';
import { spot } from '@wine-dark-sea/rules/core';
import * as z from 'zod/mini';

const table = z.string();

const numbers = z.record(z.string(), z.number());

/** Checked and not copied, since zod's copy would leave out a seat that a saved file has called `__proto__`. */
const bySeat = z.custom<Record<string, number>>((value) => numbers.safeParse(value).success);

const presence = z.object({
  tabs: bySeat,
  watching: z.number(),
  overlays: z.optional(z.number()),
  awaySince: bySeat,
  pause: z.optional(z.string()),
  crowd: z.optional(z.object({ reactions: numbers, votes: numbers })),
}) satisfies z.ZodMiniType<PeerPresence>;

/** All that passes between processes. None of it is secret, and any of it may be lost. */
const notice = z.discriminatedUnion('type', [
  z.object({ type: z.literal('row'), table }),
  z.object({ type: z.literal('erased'), table }),
  z.object({ type: z.literal('writing'), table, seat: z.string() }),
  z.object({ type: z.literal('point'), table, spot, seat: z.nullable(z.string()) }),
  z.object({ type: z.literal('presence'), table, presence: z.nullable(presence) }),
  /** What the sender has said of its clients is void, and its presence at every table follows. */
  z.object({ type: z.literal('reset') }),
  /** Asks one process, or with null all of them, to start afresh. */
  z.object({ type: z.literal('ask'), of: z.nullable(z.string()) }),
  z.object({ type: z.literal('alive') }),
  z.object({ type: z.literal('gone') }),
]);
export type Notice = z.infer<typeof notice>;

export const bundle = z.object({ from: z.string(), notices: z.array(notice) });

export type Listener = {
  /** Called at first, and after each break, in which anything may have been missed. */
  onLinked(): void;
  onNotice(from: string, notice: Notice): void;
};

/** Carries notices to every other process, in order. */
export type PubSub = {
  readonly origin: string;
  isLinked(): boolean;
  /** Resolves once the first link is made. */
  open(listener: Listener): Promise<void>;
  send(notice: Notice): void;
  close(): Promise<void>;
};
