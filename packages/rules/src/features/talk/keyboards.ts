/** Every dash, and the long vowel mark that a Japanese keyboard's minus key gives. */
const DASH = /[\p{Pd}−ー]/u;

/**
 * The plain signs behind what a keyboard wrote: `２Ｄ６ー１。` is `2D6-1.`.
 * Each sign keeps its place, so whatever is found here can be cut from the original as it was typed.
 */
export function plainSigns(typed: string): string {
  return typed.replace(/[^ -~]/g, (sign) => {
    const plain = sign.normalize('NFKC');
    if (DASH.test(plain)) return '-';
    if (plain === '。') return '.';
    if (plain === '、') return ',';
    return plain.length === 1 ? plain : sign;
  });
}
