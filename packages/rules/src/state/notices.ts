import type { Entry } from '../model';

/** The notices that other entries are read by. Format 1 gave them no codes, and its words for them were these. */
const IN_FORMAT_1 = {
  'cheats-death': / cheats death, snatched from the blow by a god\.$/,
  'driven-off': / from the field\. A god cannot be slain\.$/,
  'ship-leaves-ithaca': /^The ship leaves Ithaca\./,
  'ship-sails-on': /^The ship sails on/,
  recruits: / recruits /,
};

/** A code that only adds to this one, such as `ship-sails-on-gm`, counts too. */
export function isNotice(entry: Entry, code: keyof typeof IN_FORMAT_1): boolean {
  return (
    entry.kind === 'notice' &&
    (entry.code ? entry.code === code || entry.code.startsWith(`${code}-`) : IN_FORMAT_1[code].test(entry.text))
  );
}
