import { FLAGS, variableFor } from '../config/settings';

const options = Object.entries(FLAGS).map(
  ([flag, [value, meaning]]) => `  ${`--${flag} ${value}`.padEnd(22)}${variableFor(flag).padEnd(21)}${meaning}`,
);

export const HELP = `The Wine Dark Sea: a story game to play with friends in the browser.

Usage (from a checkout, write "npm start --" for "wine-dark-sea"):
  wine-dark-sea [options]                    Serve the game
  wine-dark-sea tables [options]             List the tables
  wine-dark-sea delete TABLE [options]       Delete a table for good
  wine-dark-sea compact [options]            Give the database's unused room back to the disk
  wine-dark-sea backup FILE [options]        Copy the database, even while it is being served
  wine-dark-sea restore FILE [options]       Go back to a backup, keeping the removals made since
  wine-dark-sea keeper-link TABLE [options]  Print a new link to the keeper's seat, in place of the old one
  wine-dark-sea move [options]               Copy every table from --data to --database-url
  wine-dark-sea verify FILE                  Check the dice in a saved voyage
  wine-dark-sea packs [--json] [options]     List the packs of islands
  wine-dark-sea check-pack FILE              Name each fault in a pack, with its line

Options:
  ${'--share'.padEnd(43)}Let in distant friends, through Cloudflare's cloudflared
${options.join('\n')}
  ${'--version'.padEnd(43)}Show the version
  ${'--help'.padEnd(43)}Show this

A flag wins over its environment variable. PORT is read when WDS_PORT is not set.
A database's address, from either, is used in place of --data.`;
