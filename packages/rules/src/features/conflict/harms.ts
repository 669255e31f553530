import { pickBy } from '../../lib';
import { BASICS, type Reveal } from '../../model';

/** What a partial success leaves, if its teller names nothing else. */
export function harmOf({ combat, roll }: Reveal): string {
  return pickBy(combat ? BASICS.wounds : BASICS.vulnerabilities, roll);
}
