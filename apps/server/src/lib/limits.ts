import { DEFAULT_LIMITS } from '@wine-dark-sea/rules/core';

export const MB = 1024 * 1024;
export const DAY_MS = 86_400_000;
export const COMMAND_WINDOW_S = 10;

const MANY = 1_000_000;

function limit(flag: string, meaning: string, usual: number, least: number, most: number) {
  return { flag, meaning, usual, least, most };
}

/** Every limit that a host can set. */
export const LIMITS = {
  text: limit('max-text', 'Characters in one passage or note', DEFAULT_LIMITS.text, 100, MANY),
  messageKb: limit('max-message-kb', 'Kilobytes in one socket message', 64, 16, 10_000),
  depth: limit('max-depth', 'Levels of nesting in one socket message', 16, 8, 100),
  tableMb: limit('max-table-mb', 'Megabytes that one table may store', 128, 1, 400),
  fileMb: limit('max-file-mb', 'Megabytes in a saved file that is opened', 384, 1, 2000),
  storageMb: limit(
    'max-storage-mb',
    'Megabytes in the database, past which no table is started',
    10_000,
    1,
    100 * MANY,
  ),
  seats: limit('max-seats', 'Seats at a table', DEFAULT_LIMITS.seats, 2, 12),
  tabs: limit('max-tabs', 'Open tabs on one seat', 20, 1, 1000),
  spectators: limit('max-spectators', 'Spectators at a table', 1000, 0, MANY),
  figures: limit('max-figures', 'Figures in a voyage', DEFAULT_LIMITS.figures, 1, 10_000),
  // The game's own pages scale every picture to less than the least of these.
  pictureKb: limit('max-picture-kb', 'Kilobytes in one picture', 2048, 512, 16_384),
  pictures: limit('max-pictures', 'Pictures at a table', 200, 0, 5000),
  commands: limit('max-commands', `Commands from one seat in ${COMMAND_WINDOW_S} seconds`, 200, 1, MANY),
  idleSeconds: limit('idle-seconds', 'Seconds after which a table with nobody at it leaves memory', 300, 1, MANY),
  newTables: limit('max-new-tables', 'New tables from one address in an hour', 100, 1, MANY),
  portDays: limit(
    'port-days',
    'Days with no move after which a table that never sailed is deleted, or 0 for never',
    30,
    0,
    10_000,
  ),
  archiveDays: limit(
    'archive-days',
    'Days with no move after which a table is compressed, or 0 for never',
    60,
    0,
    10_000,
  ),
  backupHours: limit('backup-hours', 'Hours between the backups of --backups', 24, 1, 10_000),
  backupsKept: limit('backups-kept', 'How many of those are kept', 7, 1, 10_000),
};

export type ServerLimits = Record<keyof typeof LIMITS, number>;
