import type { Message, Values } from './messages';

/** Why something may not be done: `reason` in English that a player understands, and a `code` that never changes. */
export type Refusal = { readonly reason: string; readonly code: string; readonly values?: Values };

export function refuse({ text, ...coded }: Message): Refusal {
  return { reason: text, ...coded };
}

export function refuseIf(condition: unknown, reason: Message): Refusal | null {
  return condition ? refuse(reason) : null;
}

export function reasonOf({ reason, code, values }: Refusal): Message {
  return values ? { code, text: reason, values } : { code, text: reason };
}
