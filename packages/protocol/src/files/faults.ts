/** Why a file cannot be opened, in words for whoever chose it. */
export class BadFile extends Error {}

/** The file may be sound, but it is more than this reader will take. */
export class FileTooLarge extends BadFile {}

export const GAME = 'wine-dark-sea';

export const FOREIGN = 'That is not a saved voyage of The Wine Dark Sea.';

export function damaged(cause: string, at = ''): BadFile {
  return new BadFile(`That file is damaged${at && `, at ${at}`}. ${cause}`);
}
