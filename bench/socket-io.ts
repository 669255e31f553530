import { TEXT, Wire } from './wire';

const OPEN = '0'.charCodeAt(0);
const PING = '2'.charCodeAt(0);

/** Tells one kind of packet by how it starts, without parsing it. */
export function startsWith(start: string): (packet: Buffer) => boolean {
  const bytes = [...Buffer.from(start)];
  return (packet) => bytes.every((byte, at) => packet[at] === byte);
}

export const isConnected = startsWith('40');
const isTurnedAway = startsWith('44');

/** An event's name and arguments, or an acknowledgement's. Like any client, the load trusts its server's shapes. */
export function partsOf<Parts extends unknown[]>(packet: Buffer): Parts {
  return JSON.parse(packet.toString('utf8', packet.indexOf('[')));
}

export function sendPacket(wire: Wire, packet: string): void {
  wire.send(TEXT, Buffer.from(packet));
}

/** Joins a Socket.IO server over a WebSocket, and keeps up its heartbeat. `greeting` is a namespace, or the `auth`. */
export function dial(port: number, greeting: string, onPacket: (packet: Buffer) => void): Wire {
  const wire = new Wire(port, '/socket.io/?EIO=4&transport=websocket');
  wire.onMessage = (packet) => {
    if (packet[0] === OPEN) sendPacket(wire, `40${greeting}`);
    else if (packet[0] === PING) sendPacket(wire, '3');
    else if (isTurnedAway(packet)) throw new Error(`Turned away: ${packet.toString()}`);
    else onPacket(packet);
  };
  return wire;
}
