import { request } from './api';
import type { Contender } from './child';
import { type Sheet, sightOf } from './crew';
import { Party, PLAYERS, SPECTATORS } from './party';
import { NO_STAGE, type Stage } from './servers/game';
import { dial, isConnected, partsOf, sendPacket, startsWith } from './socket-io';
import type { Wire } from './wire';
import { GM, workload } from './workload';

type Seen = { stage: Stage; crew: Sheet[]; chronicle: unknown[]; hand: number[] };

const isUpdate = startsWith('42/voyage,["update"');
const isSync = startsWith('42/voyage,["sync"');

function event(...parts: unknown[]): string {
  return `42/voyage,${JSON.stringify(parts)}`;
}

export function boardgame(crew: Sheet[]): Contender {
  async function seat(port: number): Promise<Party> {
    const setUp = { numPlayers: PLAYERS, setupData: crew };
    const { matchID } = await request<{ matchID: string }>(port, 'games/voyage/create', setUp);
    const party = new Party();
    const [keys, hands]: [string[], number[][]] = [[], []];
    let seen: Seen = { stage: NO_STAGE, crew, chronicle: [], hand: [] };
    let [dealing, active] = [false, GM];

    function follow(client: number, packet: Buffer): void {
      const [, , { G }] = partsOf<['update', string, { G: Seen }]>(packet);
      hands[client] = G.hand;
      if (client === GM) [seen, party.entries] = [G, G.chronicle.length];
    }

    function hear(client: number, packet: Buffer): void {
      if (client === GM || (dealing && client === active)) party.read(packet, (update) => follow(client, update));
      party.heard();
    }

    for (let client = 0; client < PLAYERS + SPECTATORS; client++) {
      const playerID = client < PLAYERS ? String(client) : null;
      if (playerID) {
        const path = `games/voyage/${matchID}/join`;
        const joined = await request<{ playerCredentials: string }>(port, path, { playerID, playerName: playerID });
        keys.push(joined.playerCredentials);
      }
      await party.join((seated) => {
        const wire: Wire = dial(port, '/voyage,', (packet) => {
          if (isUpdate(packet)) hear(client, packet);
          else if (isConnected(packet)) sendPacket(wire, event('sync', matchID, playerID, keys[client], PLAYERS));
          else if (isSync(packet)) seated();
        });
        return wire;
      });
    }

    const moves = workload(sightOf(crew, () => seen, hands));
    party.act = () => {
      const { player, type, args } = moves.next().value;
      dealing = type === 'conflict.contribute';
      if (player !== GM) active = player;
      const payload = { type, args: [args], playerID: String(player), credentials: keys[player] };
      const packet = event('update', { type: 'MAKE_MOVE', payload }, 0, matchID, payload.playerID);
      const wire = party.wires[player];
      party.sending();
      if (wire) sendPacket(wire, packet);
    };
    return party;
  }
  return { name: 'boardgame.io', command: () => ['bench/dist/boardgame-server.js'], seat, tires: true };
}
