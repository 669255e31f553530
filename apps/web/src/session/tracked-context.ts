import { EMPTY_TABLE, type Kind, type RuleContext } from '@wine-dark-sea/rules/core';

/**
 * A context that notes which kinds of record are read from it, and whether presence is. It always answers with the
 * latest, so a click is never judged on something that was left unread, and therefore unwatched, when it was drawn.
 */
function reading(latest: () => RuleContext) {
  const { actor, limits } = latest();
  const kinds = new Map<Kind, unknown>();
  let presence: RuleContext['presence'] | undefined;
  const ctx: RuleContext = {
    actor,
    limits,
    table: new Proxy(EMPTY_TABLE, {
      get(_, kind: Kind) {
        const records = latest().table[kind];
        if (!kinds.has(kind)) kinds.set(kind, records);
        return records;
      },
    }),
    get presence() {
      presence ??= latest().presence;
      return latest().presence;
    },
  };
  function holds(): boolean {
    const now = latest();
    if (now.actor !== actor || now.limits !== limits || (presence && now.presence !== presence)) return false;
    for (const [kind, records] of kinds) if (now.table[kind] !== records) return false;
    return true;
  }
  return { ctx, holds };
}

/** Gives the same context again and again, until something that was read from it has changed. */
export function trackReads(latest: () => RuleContext): () => RuleContext {
  let current = reading(latest);
  return () => {
    if (!current.holds()) current = reading(latest);
    return current.ctx;
  };
}
