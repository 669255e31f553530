import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { type Env, liveConflict, need } from '@wine-dark-sea/rules/core';
import { nextAlarmOf } from '@wine-dark-sea/rules/features';
import { candidateMoves, drawMove, isLegal, type Move } from '@wine-dark-sea/testkit/rules/moves';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';

const RETRY_MS = 150;
/** Far longer than a deadline takes to fire, even if the server that had taken it is killed. */
const OVERDUE_MS = 60_000;
const NAMES = ['North', 'East', 'South'];

export type Weather = {
  urls: string[];
  pick: Env['pick'];
  /** Ends every loop, when the run is out of time. */
  deadline: AbortSignal;
  counts: Record<'acknowledged' | 'refused' | 'sentTwice' | 'resent' | 'drops', number>;
};

/** A client behind a balancer, which may reach a different server each time that it connects. */
class Roamer extends Client {
  declare url: string;
}

/** One table's clients, and their own account of what the server told them. */
export class Crew {
  id = '';
  clients: Roamer[] = [];
  acknowledged = new Set<string>();
  /** Each passage is unlike any other, so that one told twice would show. */
  passages: string[] = [];
  /** A deadline that was waited for never came. */
  stalled = false;

  constructor(private readonly weather: Weather) {}

  async #insist<T>(attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await attempt();
      } catch {
        await sleep(RETRY_MS, null, { signal: this.weather.deadline });
      }
    }
  }

  #anyServer(): string {
    const { urls, pick } = this.weather;
    return urls[urls.length > 1 ? pick(urls.length) : 0] ?? '';
  }

  async #reach(client: Roamer): Promise<Client> {
    if (client.socket?.connected) return client;
    client.disconnect();
    // Nothing here reads it, and a view for each kill would fill the heap.
    client.wire = [];
    client.url = this.#anyServer();
    return client.connect();
  }

  async #seat(path: string, body: object): Promise<Client> {
    const key = newKey();
    const answer = await this.#insist(async () => {
      const answer = await post(this.#anyServer(), path, { ...body, key });
      if (answer.status >= 500) throw new Error(answer.body.reason);
      return answer;
    });
    if (!answer.body.ok) throw new Error(`No seat: ${answer.body.reason}`);
    const client = new Roamer('', answer.body.table, key);
    this.clients.push(client);
    return this.#insist(() => this.#reach(client));
  }

  async gather(): Promise<this> {
    const keeper = await this.#seat('tables', { name: NAMES[0] });
    const { player: invite, spectator } = need(keeper.table, 'links');
    this.id = keeper.id;
    for (const name of NAMES.slice(1)) await this.#seat(`tables/${this.id}/seats`, { invite, name });
    this.clients.push(new Roamer('', this.id, spectator ?? ''));
    await this.reconnect();
    return this;
  }

  async reconnect(): Promise<void> {
    for (const client of this.clients) await this.#insist(async () => (await this.#reach(client)).catchUp());
  }

  get inConflict(): boolean {
    return this.clients.some(({ live }) => live);
  }

  get hasRevealed(): boolean {
    return this.clients.some(({ entries }) => entries.some(({ kind }) => kind === 'roll'));
  }

  /** Whether its clients are connected to different servers. */
  get isSplit(): boolean {
    return new Set(this.clients.filter(({ socket }) => socket?.connected).map(({ url }) => url)).size > 1;
  }

  get ended(): boolean {
    return this.clients.some(({ table }) => table.voyage.get('voyage')?.phase === 'ended');
  }

  /** Sends under one id until there is an answer, through whatever happens to the socket or the server. */
  async #send(client: Client, { type, args }: Move): Promise<boolean> {
    const { pick, counts } = this.weather;
    const id = newKey();
    let [tries, accepted] = [0, false];
    const note = (answer: Answer) => {
      accepted ||= answer.ok;
      if (!answer.ok && (answer.resend || /went wrong|could not store/.test(answer.reason)))
        throw new Error(answer.reason);
    };
    await this.#insist(async () => {
      await this.#reach(client);
      if (tries++ > 0) counts.resent++;
      const copies = [client.send(type, args, id)];
      if (pick(6) === 0) {
        counts.sentTwice++;
        copies.push(client.send(type, args, id));
      }
      if (pick(25) === 0) {
        counts.drops++;
        setTimeout(() => client.disconnect(), pick(4));
      }
      await Promise.all(copies.map((copy) => copy.then(note)));
    });
    counts[accepted ? 'acknowledged' : 'refused']++;
    if (accepted) this.acknowledged.add(id);
    return accepted;
  }

  async #move(client: Client): Promise<void> {
    const { pick } = this.weather;
    // The keeper's commands would cut clients off for good, and leave nothing of theirs to compare.
    const { ctx } = client;
    const moves = candidateMoves(ctx, pick).filter(({ type }) => !type.startsWith('keeper.'));
    // Checking only what is drawn gives the same odds as checking them all, in a fraction of the time.
    let move = drawMove(moves, pick);
    for (; move && !isLegal(ctx, move); move = drawMove(moves, pick)) moves.splice(moves.indexOf(move), 1);
    if (!move) return;
    const text = `Passage ${newKey()}`;
    const tells = move.type === 'story.tell';
    if ((await this.#send(client, tells ? { ...move, args: { text } } : move)) && tells) this.passages.push(text);
  }

  /** Sets the shortest pace, or wakes the table, and then answers nothing until it is asleep again. */
  async neglect(): Promise<void> {
    const [keeper] = this.clients;
    if (!keeper) return;
    await this.#send(keeper, { type: 'voyage.set-pace', args: { seconds: 5 } });
    await this.#send(keeper, { type: 'seat.set-away', args: { until: null } });
    do {
      await sleep(200, null, { signal: this.weather.deadline });
      await this.reconnect();
      this.stalled =
        Date.now() - (nextAlarmOf(keeper.table) ?? 0) > OVERDUE_MS && !keeper.table.pace.get('pace')?.asleep;
    } while (!this.stalled && !keeper.table.pace.get('pace')?.asleep);
  }

  /** One round, in which two players may act at the same instant. */
  async play(): Promise<void> {
    const { pick } = this.weather;
    await this.reconnect();
    const players = this.clients.filter(({ seat }) => seat);
    const live = players[0] && liveConflict(players[0].table);
    const awaited = players.filter(({ seat }) => seat === live?.active.seat || seat === live?.resisting.seat);
    const acting = live && pick(3) > 0 ? awaited : players.filter(() => pick(2) === 0);
    await Promise.all(acting.map((client) => this.#move(client)));
  }
}
