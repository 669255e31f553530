/** A whole number under `below`, always the same for one seed. */
export function seeded(seed: string, below: number): number {
  let hash = 2166136261;
  for (const letter of seed) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  // Without this last stir, seeds that differ only at the end give neighbouring numbers.
  return (Math.imul(hash ^ (hash >>> 15), 2246822507) >>> 8) % below;
}
