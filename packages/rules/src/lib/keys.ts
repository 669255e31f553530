/** A short key for a message, by its code or else by its English, so that a catalogue need not repeat either. */
export function keyOf(english: string, code?: string): string {
  const source = code ? `#${code}` : english;
  let hash = 0x811c9dc5;
  for (let at = 0; at < source.length; at++) hash = Math.imul(hash ^ source.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
