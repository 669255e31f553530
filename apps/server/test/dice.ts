import type { Env } from '@wine-dark-sea/rules/table/scene';

export type Faces = { active: string; resisting: string };

/**
 * The one place where server and browser tests choose the dice. Each side's faces are written as "6 5 1", and a
 * pool that is larger than its script is filled with ones. A roll with no script is left to `env`.
 */
export function loadedDice(env: Env) {
  const script: Faces[] = [];
  function hand(faces: string, pool: number): number[] {
    const written = faces.split(' ').filter(Boolean).map(Number);
    if (written.length > pool) throw new Error(`"${faces}" is more than a pool of ${pool}.`);
    return Array.from({ length: pool }, (_, index) => written[index] ?? 1);
  }
  const roll: Env['roll'] = (pools) => {
    const next = script.shift();
    if (!next) return env.roll(pools);
    return { active: hand(next.active, pools.active), resisting: hand(next.resisting, pools.resisting) };
  };
  return { env: { ...env, roll }, next: (faces: Faces) => void script.push(faces) };
}
