/** Leaves out what XML cannot hold and no reader can show: control characters, halves of pairs and non-characters. */
export function legible(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '');
}
