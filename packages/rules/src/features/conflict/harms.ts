import { pickBy } from '../../lib';
import type { Reveal } from '../../model';
import { VULNERABILITIES } from '../crew/examples.queries';

const WOUNDS: [string, ...string[]] = [
  'a gashed thigh',
  'a pierced shoulder',
  'cracked ribs',
  'blood in the eyes',
  'a broken hand',
];

/** What a partial success leaves, if its teller names nothing else. */
export function harmOf({ combat, roll }: Reveal): string {
  return pickBy(combat ? WOUNDS : VULNERABILITIES, roll);
}
