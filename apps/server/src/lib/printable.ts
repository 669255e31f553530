/** A file's words go to a terminal, which must not take any of them for an instruction. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '?');
}
