import { type Message, msg } from '@wine-dark-sea/rules/core';
/** Why a file cannot be opened, in words for whoever chose it. */
export class BadFile extends Error {
  constructor(readonly reason: Message) {
    super(reason.text);
  }
}

/** The file may be sound, but it is more than this reader will take. */
export class FileTooLarge extends BadFile {}

export const GAME = 'wine-dark-sea';

export const FOREIGN = msg('not-saved-voyage', 'That is not a saved voyage of The Wine Dark Sea.');

export function damaged(cause: Message, at?: Message): BadFile {
  return new BadFile(
    at
      ? msg('file-damaged', 'That file is damaged, at {at}. {cause}', { at, cause })
      : msg('that-file-is-damaged', 'That file is damaged. {cause}', { cause }),
  );
}
