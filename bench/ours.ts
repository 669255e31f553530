import type { View } from '@wine-dark-sea/protocol/socket';
import {
  addressOf,
  all,
  apply,
  EMPTY_TABLE,
  figuresOf,
  type News,
  need,
  tableOf,
  timedId,
} from '@wine-dark-sea/rules/core';
import { request } from './api';
import type { Contender } from './child';
import { Party, PLAYERS, SPECTATORS } from './party';
import { dial, partsOf, sendPacket, startsWith } from './socket-io';
import { GM, randomText, type Sight, workload } from './workload';

const NAMES = ['North', 'East', 'South', 'West'];
const QUEEN = { name: 'The Queen', status: 'hero', epithets: [] };

const isNews = startsWith('42["news"');
const isAnswer = startsWith('43');
const isView = startsWith('42["view"');

type Seated = { table: string; seat: string };

/** A table on our server. The GM's client follows all the news, and the others read only their own dice. */
export class Voyage {
  readonly party = new Party(true);
  readonly keys = NAMES.map(() => randomText(16));
  id = '';
  table = EMPTY_TABLE;
  /** The type of the latest command. */
  latest = '';
  readonly #seats: string[] = [];
  readonly #hands: (readonly number[])[] = [];
  #active = GM;
  #sent = 0;

  constructor(private readonly port: number) {}

  async found(spectators = SPECTATORS): Promise<this> {
    await this.#board(await request(this.port, 'api/tables', { name: NAMES[GM], key: this.keys[GM] }));
    for (const name of NAMES.slice(1)) await this.#invite('seats', { name });
    await this.#order('crew.fill', {});
    await this.#order('crew.set-sail', {});
    await this.#order('island.landfall', { name: 'Noon', text: '' });
    await this.#order('figure.add', { sheet: QUEEN });
    return this.#begin(spectators);
  }

  /** Opens a file that was saved between two of the workload's conflicts. */
  async resume(file: object): Promise<this> {
    await this.#board(await request(this.port, 'api/files', file, this.keys[GM]));
    const vacant = all(this.table, 'seat').filter(({ id }) => id !== this.#seats[GM]);
    for (const { id } of vacant) await this.#invite('claims', { seat: id });
    return this.#begin(SPECTATORS);
  }

  /** Opens and closes another tab on the GM's seat. Resolves with the milliseconds until it had its view. */
  async visit(): Promise<number> {
    const began = performance.now();
    const auth = JSON.stringify({ table: this.id, key: this.keys[GM] });
    const wire = await new Party().join((seated) => dial(this.port, auth, (packet) => isView(packet) && seated()));
    const took = performance.now() - began;
    wire.close();
    return took;
  }

  async #invite(route: string, details: object): Promise<void> {
    const body = { ...details, invite: need(this.table, 'links').player, key: this.keys[this.#seats.length] };
    await this.#board(await request(this.port, `api/tables/${this.id}/${route}`, body));
  }

  async #board({ table, seat }: Seated): Promise<void> {
    this.id = table;
    const player = this.#seats.push(seat) - 1;
    await this.#connect(this.keys[player], player);
  }

  #connect(key: string | null | undefined, client: number) {
    return this.party.join((seated) =>
      dial(this.port, JSON.stringify({ table: this.id, key }), (packet) => {
        if (isNews(packet)) this.#hear(client, packet);
        else if (isAnswer(packet)) {
          const [answer] = partsOf<[{ ok: boolean; reason?: string }]>(packet);
          if (!answer.ok) throw new Error(`${this.latest} was refused: ${answer.reason}`);
          this.party.answered();
        } else if (isView(packet)) {
          if (client === GM) this.table = tableOf(partsOf<['view', View]>(packet)[1].records);
          seated();
        }
      }),
    );
  }

  #hear(client: number, packet: Buffer): void {
    const dealing = this.latest === 'conflict.contribute' && (client === GM || client === this.#active);
    if (client === GM || dealing) this.party.read(packet, (news) => this.#follow(client, news, dealing));
    this.party.heard();
  }

  #follow(client: number, packet: Buffer, dealing: boolean): void {
    const [, { changes = [], entries = [] }] = partsOf<['news', Partial<News>]>(packet);
    if (client === GM) {
      this.table = apply(this.table, changes);
      this.party.entries += entries.length;
    }
    if (dealing) {
      const dealt = changes.filter((change) => addressOf(change).kind === 'hand');
      this.#hands[client] = all(apply(EMPTY_TABLE, dealt), 'hand')[0]?.rolled ?? [];
    }
  }

  #send(player: number, type: string, args: object): void {
    const wire = this.party.wires[player];
    if (!wire) throw new Error(`Player ${player} is not connected.`);
    this.latest = type;
    if (player !== GM) this.#active = player;
    const packet = `42${this.#sent++}${JSON.stringify(['command', { id: timedId(Date.now(), randomText(12)), type, args }])}`;
    this.party.sending();
    sendPacket(wire, packet);
  }

  #order(type: string, args: object) {
    return this.party.play(() => this.#send(GM, type, args));
  }

  async #begin(spectators: number): Promise<this> {
    const { spectator } = need(this.table, 'links');
    for (let count = 0; count < spectators; count++) await this.#connect(spectator, PLAYERS + count);
    const moves = workload(this.#sight());
    this.party.entries = 0;
    this.party.act = () => {
      const { player, type, args } = moves.next().value;
      this.#send(player, type, args);
    };
    return this;
  }

  #sight(): Sight {
    const queen = figuresOf(this.table)[0]?.id ?? '';
    const cast = this.#seats.map((seat) => all(this.table, 'character').find((one) => one.seat === seat)?.id ?? '');
    return {
      character: (player) => (player === GM ? queen : (cast[player] ?? '')),
      conflict: () => all(this.table, 'conflict')[0] ?? { id: '', pools: '', roll: null },
      hand: (player) => this.#hands[player] ?? [],
      verdict: () => need(this.table, 'reveal').verdict,
      vulnerability: () => need(this.table, 'character', queen).vulnerabilities[0]?.id ?? '',
    };
  }
}

export const OURS: Contender = {
  name: 'ours',
  command: (data) => [
    'dist/server/main.js',
    ...['--host', '127.0.0.1', '--port', '0', '--data', data, '--log-level', 'warn'],
    ...['--max-commands', '1000000', '--max-new-tables', '1000000'],
  ],
  seat: async (port) => (await new Voyage(port).found()).party,
};
