import type { Plugin } from 'vite';

/** Modules that a page is better off without, each with the code that takes its place. */
const STAND_INS = [
  // Vite wraps every import() in a loader that cannot try again.
  {
    id: /vite\/preload-helper\.js$/,
    code: "export { importSurely as __vitePreload } from '/src/platform/import-with-retry.ts';",
  },
  // Whatever a player can type has its own words in its schema. The server still words everything else.
  { id: /zod\/v4\/locales\/en\.js$/, code: 'export default () => ({ localeError() {} });' },
  // The server offers websockets and polling only.
  { id: /engine\.io-client\/build\/esm\/transports\/webtransport\.js$/, code: 'export const WT = undefined;' },
  // No socket message holds bytes: pictures go by HTTP.
  {
    id: /socket\.io-parser\/build\/esm\/is-binary\.js$/,
    code: 'export const isBinary = () => false, hasBinary = isBinary;',
  },
  {
    id: /socket\.io-parser\/build\/esm\/binary\.js$/,
    code: "export function deconstructPacket() { throw new Error('No bytes.'); } export { deconstructPacket as reconstructPacket };",
  },
];

export function standIns(): Plugin {
  return {
    name: 'stand-ins',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: STAND_INS.map(({ id }) => id) },
      handler: (file) => STAND_INS.find(({ id }) => id.test(file))?.code,
    },
  };
}
