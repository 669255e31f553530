import type { Answer, CommandMessage, Page, PageMessage, ServerEvents } from '@wine-dark-sea/protocol/socket';
import type { Reaction, Spot } from '@wine-dark-sea/rules/core';

/** What a transport tells its session. After `lost` it keeps trying, and each return brings a fresh `view`. */
export type TransportListener = Omit<ServerEvents, 'shut'> & {
  shut(reason: string): void;
  lost(): void;
  /** It could not connect, and says why. */
  trouble(reason: string): void;
};

/** A way to a table. An answer may never come, if the way is lost first. */
export type Transport = {
  command(message: CommandMessage, answer: (answer: Answer) => void): void;
  point(spot: Spot, answer: (answer: Answer) => void): void;
  /** These two are a spectator's, and a lone voyage has none. */
  react?(message: { reaction: Reaction }): Promise<Answer>;
  vote?(message: { suggestion: string | null }): Promise<Answer>;
  writing(): void;
  read(entry: string): void;
  page(message: PageMessage): Promise<Answer<Page>>;
  close(): void;
};

export type OpenTransport = (listener: TransportListener) => Transport;
