import type { Entry } from '../model';

/** The notices that other entries are read by. Format 1 gave them no codes, and its words for them were these. */
const IN_FORMAT_1 = {
  'cheats-death': / cheats death, snatched from the blow by a god\.$/,
  'driven-off': / from the field\. A god cannot be slain\.$/,
  recruits: / recruits /,
};

export function isNotice(entry: Entry, code: keyof typeof IN_FORMAT_1): boolean {
  return entry.kind === 'notice' && (entry.code ? entry.code === code : IN_FORMAT_1[code].test(entry.text));
}
