import { pack, unpack } from '@colyseus/msgpackr';
import { Decoder } from '@colyseus/schema';
import { request } from '../api';
import type { Contender } from '../child';
import { type Sheet, sightOf } from '../crew';
import { Party, PLAYERS, SPECTATORS } from '../party';
import { BINARY, Wire } from '../wire';
import { GM, TYPES, workload } from '../workload';
import { State } from './colyseus-state';

// The first byte of each of Colyseus's messages.
const JOIN = 10;
const DATA = 13;
const STATE = 14;
const PATCH = 15;

type Reservation = { room: { roomId: string; processId: string }; sessionId: string };

export function colyseus(crew: Sheet[]): Contender {
  async function seat(port: number): Promise<Party> {
    const [party, state] = [new Party(), new State()];
    const decoder = new Decoder(state);
    const hands: number[][] = [];

    function follow(message: Buffer): void {
      decoder.decode(message, { offset: 1 });
      // The decoder builds a string a character at a time. Kept, those pieces would swamp the load's heap.
      while (party.entries < state.chronicle.length) state.chronicle[party.entries++] = '';
    }

    function connect({ room, sessionId }: Reservation, client: number, seated: () => void): Wire {
      const wire = new Wire(port, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
      wire.onMessage = (message) => {
        const code = message[0];
        if (client === GM && (code === STATE || code === PATCH)) party.read(message, follow);
        if (code === PATCH) party.heard();
        else if (code === DATA) hands[client] = unpack(message.subarray(2));
        else if (code === JOIN) wire.send(BINARY, Buffer.of(JOIN));
        else if (code === STATE) seated();
        else throw new Error(`Colyseus said: ${message.toString()}`);
      };
      return wire;
    }

    const first = await request<Reservation>(port, 'matchmake/create/voyage', { player: GM, crew });
    await party.join((seated) => connect(first, GM, seated));
    for (let player = 1; player < PLAYERS + SPECTATORS; player++) {
      const next = await request<Reservation>(port, `matchmake/joinById/${first.room.roomId}`, { player });
      await party.join((seated) => connect(next, player, seated));
    }

    const moves = workload(sightOf(crew, () => state, hands));
    party.act = () => {
      const { player, type, args } = moves.next().value;
      const message = Buffer.concat([Buffer.of(DATA, TYPES.indexOf(type)), pack(args)]);
      party.sending();
      party.wires[player]?.send(BINARY, message);
    };
    return party;
  }
  return { name: 'colyseus', command: () => ['bench/dist/colyseus-server.js'], seat };
}
