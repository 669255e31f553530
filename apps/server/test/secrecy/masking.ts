/** The two hashes that cover secrets. checked-dice.test.ts shows that each covers fresh randomness, and so tells nothing. */
export const masked = (text) => text.replace(/"(seal|lock)":"[0-9a-f]{64}"/g, '"$1":"…"');
