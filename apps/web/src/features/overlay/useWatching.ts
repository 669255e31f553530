import { useEffect } from 'react';
import { t } from '../../platform/language';
import { fetchMissed } from '../../platform/lazy-module';
import { connect, useTableStore } from '../../session';

/** Follows a table, without being counted among those who watch. Until there is something to show, `trouble` may say why. */
export function useWatching(table: string, secret: string): { ready: boolean; trouble: string | null } {
  useEffect(() => connect({ table, key: secret, overlay: true }), [table, secret]);
  // Until the effect has run, the store may still hold the table that was open before.
  const link = useTableStore((state) => (state.secret === secret ? state.link : 'joining'));
  const trouble = useTableStore((state) => state.trouble);
  useEffect(() => {
    // Nobody is there to press Try again.
    if (link === 'live') fetchMissed();
  }, [link]);
  const advice = link === 'shut' ? t('Copy its link again from Invite.') : t('Trying again…');
  return { ready: link === 'live' || link === 'lost', trouble: trouble && `${trouble} ${advice}` };
}
