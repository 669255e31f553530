import type { PeerPresence } from '@wine-dark-sea/host';
import { spot } from '@wine-dark-sea/rules/core';
import * as z from 'zod/mini';

const table = z.string();

/** All that passes between processes. Any of it may be lost. One that names a table goes only to those that have it open. */
const notice = z.discriminatedUnion('type', [
  z.object({ type: z.literal('row'), table }),
  z.object({ type: z.literal('erased'), table }),
  z.object({ type: z.literal('writing'), table, seat: z.string() }),
  z.object({ type: z.literal('point'), table, spot, seat: z.nullable(z.string()) }),
  /** Who is at the table through the sender has changed. */
  z.object({ type: z.literal('presence'), table }),
  z.object({ type: z.literal('used'), table, rate: z.enum(['commands', 'points']), key: z.string(), uses: z.number() }),
  /** The sender has linked, and has reported all its presence afresh. The others answer that they are alive. */
  z.object({ type: z.literal('hello') }),
  z.object({ type: z.literal('alive') }),
  z.object({ type: z.literal('gone') }),
]);
export type Notice = z.infer<typeof notice>;

export const envelope = z.object({ from: z.string(), notice });

export type Listener = {
  /** Called at first, and after each break, in which anything may have been missed. */
  onLinked(): void;
  onNotice(from: string, notice: Notice): void;
};

type Report = { table: string; origin: string; presence: PeerPresence };

/** Carries notices to the other processes, and keeps who is at each table through each of them. It does things in order. */
export type PubSub = {
  readonly origin: string;
  isLinked(): boolean;
  /** How many notices have arrived, this process's own among them. */
  received(): number;
  /** Resolves once the first link is made. */
  open(listener: Listener): Promise<void>;
  watch(table: string): void;
  unwatch(table: string): void;
  send(notice: Notice): void;
  /** Null is nobody. */
  report(table: string, presence: PeerPresence | null): void;
  /** The other processes' reports, of which some may be dead. It rejects while there is no link. */
  reports(tables: string[]): Promise<Report[]>;
  close(): Promise<void>;
};
