import type { Contender } from './child';
import { Party, PLAYERS, SPECTATORS } from './party';
import { dial, isConnected, sendPacket } from './socket-io';
import { randomText } from './workload';

const PACKET = `42${JSON.stringify(['move', randomText(150)])}`;

export const FLOOR: Contender = {
  name: 'floor',
  command: (data) => ['bench/dist/floor-server.js', data],
  async seat(port) {
    const party = new Party();
    const auth = JSON.stringify({ table: randomText(12) });
    for (let count = 0; count < PLAYERS + SPECTATORS; count++) {
      await party.join((seated) => dial(port, auth, (packet) => (isConnected(packet) ? seated() : party.heard())));
    }
    party.act = () => {
      const wire = party.wires[party.entries++ % PLAYERS];
      party.sending();
      if (wire) sendPacket(wire, PACKET);
    };
    return party;
  },
};
