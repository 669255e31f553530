import {
  between,
  type Entry,
  id,
  type Limits,
  msg,
  type News,
  type Presence,
  REACTIONS,
  type Reaction,
  type Refusal,
  type Spot,
  STRANDS,
  type Strand,
  secret,
  spot,
  type TableRecord,
} from '@wine-dark-sea/rules/core';
import * as z from 'zod/mini';

/** `key` is a seat's secret, or the one in the spectator link. */
export const handshake = z.object({
  table: id,
  key: secret,
  /** The id of a `safety.pause` that is waiting to be sent. It is called at once, and implies `quiet`. */
  pause: z.optional(id),
  /** Something unsigned is waiting to be sent, so this seat should not be seen to come back just now. */
  quiet: z.optional(z.boolean()),
  /** A stream's overlay is no person, and is left out of `watching`. */
  overlay: z.optional(z.boolean()),
});
export type Handshake = z.infer<typeof handshake>;

/**
 * The sender picks `id` at random. Sending an accepted id again has no further effect. `nonce` is random too, and goes
 * into any dice that the command draws.
 */
export const commandMessage = z.strictObject({
  id,
  type: z.string().check(z.maxLength(64)),
  args: z.unknown(),
  nonce: z.optional(id),
});
export type CommandMessage = z.infer<typeof commandMessage>;

export const PAGE_SIZE = 60;
export const MAX_PAGE_SIZE = 1000;

/** Asks for the entries of one strand that come before an entry, or with none for its latest. */
export const pageMessage = z.strictObject({
  strand: z.enum(STRANDS),
  before: z.nullable(id),
  size: z.optional(between(1, MAX_PAGE_SIZE, msg('size-page', 'The size of a page'))),
});
export type PageMessage = z.infer<typeof pageMessage>;

export const pointMessage = z.strictObject({ spot });

export const reactMessage = z.strictObject({ reaction: z.enum(REACTIONS) });

/** The id of one of the live conflict's suggestions. Null takes a vote back. */
export const voteMessage = z.strictObject({ suggestion: z.nullable(id) });

/** How many spectators have reacted in the last few seconds, and how their votes stand. No count is 0. */
export type Tally = {
  reactions: { reaction: Reaction; count: number }[];
  votes: { suggestion: string; count: number }[];
};

/** The last entry of the story that a player has had in front of them. */
export const readMessage = z.strictObject({ entry: id });

/** That entry, and when they had it. */
export type Bookmark = { entry: string; at: number };

/** Someone is pointing at the chart. A spectator has no seat. */
export type Pointing = { spot: Spot; seat: string | null };

/** With `resend`, this is no final answer: send the command again later, under the same id. */
export type Refused = Refusal & { ok: false; resend?: true };
export type Answer<Fields = unknown> = ({ ok: true } & Fields) | Refused;

/** A run of one strand, oldest first. `more` says that earlier entries exist. */
export type Page = { entries: Entry[]; more: boolean };

export type Company = { presence: Presence; watching: number };

export type View = Record<Strand, Page> & {
  /** Null for a spectator. */
  seat: string | null;
  records: TableRecord[];
  company: Company;
  /** Null while there is nothing to count. */
  crowd: Tally | null;
  limits: Limits;
  /** Days with no move after which a table that has not sailed is deleted, or 0. */
  portDays: number;
  /** Where friends reach this server, if the host has said. */
  publicUrl: string | null;
  /** Changes when the server's pages do. */
  build: string;
  /** How far this seat has read, on any device. */
  bookmark: Bookmark | null;
};

export type ServerEvents = {
  view(view: View): void;
  news(news: News): void;
  company(company: Company): void;
  /** At most about once a second, and only when it has changed. */
  crowd(tally: Tally | null): void;
  point(pointing: Pointing): void;
  /** This seat is typing for the story. It is said again every few seconds for as long as they are. */
  writing(seat: string): void;
  /** The key opens nothing any more. The server disconnects next. */
  shut(reason: string, refusal: Refusal): void;
};

export type ClientEvents = {
  command(message: CommandMessage, answer: (answer: Answer) => void): void;
  page(message: PageMessage, answer: (answer: Answer<Page>) => void): void;
  point(message: z.infer<typeof pointMessage>, answer: (answer: Answer) => void): void;
  react(message: z.infer<typeof reactMessage>, answer: (answer: Answer) => void): void;
  vote(message: z.infer<typeof voteMessage>, answer: (answer: Answer) => void): void;
  read(message: z.infer<typeof readMessage>, answer: (answer: Answer) => void): void;
  writing(message: object, answer: (answer: Answer) => void): void;
};

/** The `data` of a refused connection. Unless it is `final`, trying again later may work. */
export type Turnaway = Refusal & { final: boolean };
