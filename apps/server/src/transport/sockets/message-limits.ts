import { msg, type Refusal, refuse } from '@wine-dark-sea/rules/core';
import type { ServerLimits } from '../../lib/limits';

function deeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((part) => deeperThan(part, levels - 1));
}

/** Depth comes first, because measuring a deep enough message would overflow the stack. */
export function checkMessageLimits(message: unknown, { depth, messageKb }: ServerLimits): Refusal | null {
  if (deeperThan(message, depth))
    return refuse(msg('message-nested-more', 'That message is nested more than {depth} levels deep.', { depth }));
  const most = messageKb * 1024;
  const large = Buffer.byteLength(JSON.stringify(message) ?? '') > most;
  return large
    ? refuse(msg('message-larger-than', 'That message is larger than {messageKb} kB.', { messageKb }))
    : null;
}
