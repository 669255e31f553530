import { hashOf } from '../../env/system-env';
import { HOUR_S, type Tally } from '../../lib/rates';
import type { Database } from './connection';

const COUNT = `
  INSERT INTO allowances VALUES ($1, greatest($2, 0), now() + interval '${HOUR_S} seconds')
  ON CONFLICT (key) DO UPDATE SET used = greatest(allowances.used + $2, 0)
  RETURNING used, ceil(extract(epoch FROM closes - now()))::integer AS wait`;

/** Counts the hourly limits for all the servers together. A key names an address, so only its hash is kept. */
export function postgresTally({ query }: Database): Tally {
  return async (key, uses) => {
    await query('DELETE FROM allowances WHERE closes <= now()');
    const [counted] = await query<{ used: number; wait: number }>(COUNT, hashOf('address', key), uses);
    return counted ?? { used: uses, wait: HOUR_S };
  };
}
