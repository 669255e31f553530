import type { Invitation } from '@wine-dark-sea/protocol/http';
import { useEffect, useLayoutEffect, useState } from 'react';
import { fragmentFor } from '../../platform/routes';
import { post } from '../../session';
import { furtherPart, useAddress } from '../overlay/further-part';

const ASK_EVERY_MS = 20_000;

function inviteHere(): string | null {
  const kept: unknown = history.state?.invite;
  return furtherPart() ?? (typeof kept === 'string' ? kept : null);
}

/**
 * The player link's secret, if this view was opened with it. It moves from the address bar to this one entry in the
 * history, so a reload keeps it, and neither a copy of the address nor a spectator's link in the same tab has it.
 */
export function useInvite(table: string, secret: string): string | null {
  const invite = useAddress(inviteHere);
  useLayoutEffect(() => {
    function drop(): void {
      const given = furtherPart();
      if (given && location.hash.startsWith(fragmentFor('tv', table, secret)))
        history.replaceState({ invite: given }, '', fragmentFor('tv', table, secret));
    }
    drop();
    addEventListener('popstate', drop);
    return () => removeEventListener('popstate', drop);
  }, [table, secret]);
  return invite;
}

/** Whether the keeper has renewed or shut the player link, which a spectator is not told. */
export function useIsStale(table: string, invite: string | null): boolean {
  const [stale, setStale] = useState<string | null>(null);
  useEffect(() => {
    if (!invite || stale === invite) return;
    async function ask(): Promise<void> {
      const answer = await post<Invitation>(`tables/${table}/invitation`, { invite });
      if (!answer.ok && !answer.resend) setStale(invite);
    }
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [table, invite, stale]);
  return invite !== null && stale === invite;
}
