/** Why something may not be done, in words that a player understands. */
export type Refusal = { readonly reason: string };

export function refuse(reason: string): Refusal {
  return { reason };
}

export function refuseIf(condition: unknown, reason: string): Refusal | null {
  return condition ? refuse(reason) : null;
}
