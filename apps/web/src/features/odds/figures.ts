import type { Chances } from '@wine-dark-sea/rules/core';
import { percent } from '../../platform/language';

export type Figure = keyof Chances | 'success';

/** Only what is impossible reads 0%, and only what is certain 100%. */
function worded(whole: number, chance: number): string {
  if (whole === 0 && chance > 0) return `<${percent(1)}`;
  return whole === 100 && chance < 1 - 1e-12 ? `>${percent(99)}` : percent(whole);
}

/** Whole percentages in which parts add up to their total. Rounded one by one, they often would not. */
export function figuresOf(chances: Chances | undefined): (of: Figure) => string {
  if (!chances) return () => '…';
  const exact = { ...chances, success: chances.full + chances.pinned + chances.partial };
  const wholes = new Map<Figure, number>();
  const wholeOf = (figure: Figure) => wholes.get(figure) ?? Math.round(100 * exact[figure]);

  /** Each part is rounded down, and what is left goes to those that lost most by it. */
  function share(total: number, ...parts: Figure[]): void {
    const down = (part: Figure) => Math.floor(100 * exact[part]);
    const lost = (part: Figure) => 100 * exact[part] - down(part);
    const left = parts.reduce((rest, part) => rest - down(part), total);
    for (const [place, part] of parts.sort((a, b) => lost(b) - lost(a)).entries())
      wholes.set(part, down(part) + Number(place < left));
  }

  share(wholeOf('success'), 'full', 'pinned', 'partial');
  share(100 - wholeOf('success'), 'unresolved', 'failed');
  share(wholeOf('full'), 'slain', 'rampage', 'dying-curse');
  share(wholeOf('failed'), 'wide', 'turned');
  return (figure) => worded(wholeOf(figure), exact[figure]);
}
