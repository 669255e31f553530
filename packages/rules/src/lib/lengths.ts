/** A letter with its accents, a flag, or an emoji with its skin tone and whatever is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*/gsu;

/** As a reader would count them. `Intl.Segmenter` is too slow for a long text, and not in every browser. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

/** A character may have any number of parts, so a limit on characters alone would not bound what is stored. */
export function isTooDense(text: string, most: number): boolean {
  return text.length > 2 * most && [...text].length > 2 * most;
}

/** As much of its start as a limit allows, never ending in half a character. */
export function clipped(text: string, most: number): string {
  const kept = charactersOf(text.slice(0, 4 * most + 32)).slice(0, most);
  while (isTooDense(kept.join(''), most)) kept.pop();
  return kept.join('');
}
