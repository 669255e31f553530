/** One unmasked WebSocket text frame. */
export function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const header = length < 126 ? 2 : length < 0x1_00_00 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = 0x81;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, header);
  return frame;
}

export const REQUESTS = ['command', 'page', 'point'] as const;

export type Request = { number: string; event: (typeof REQUESTS)[number]; message: unknown };

/** An Engine.IO message ("4") that holds a Socket.IO event ("2") on the main namespace, and wants an answer. */
const ASKING = /^42(0|[1-9]\d{0,14})\[/;

/** Null for anything but one of our requests in its usual form. */
export function requestIn(packet: string): Request | null {
  const number = ASKING.exec(packet)?.[1];
  if (!number) return null;
  try {
    const parts: unknown[] = JSON.parse(packet.slice(2 + number.length));
    const event = REQUESTS.find((name) => name === parts[0]);
    return event && parts.length === 2 ? { number, event, message: parts[1] } : null;
  } catch {
    return null;
  }
}
