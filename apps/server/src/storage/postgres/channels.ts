import { envelope, type Notice } from '../../cluster/notices';

/** The channel that every server listens to. Each table has one of its own besides. */
export const EVERYONE = 'wine_dark_sea';

export const channelOf = (table: string) => `${EVERYONE}_${table}`;

/** SQL that tells of the table `id` when its transaction commits, so that a process cannot die between the two. */
export function announcing(type: 'row' | 'erased', origin: string): string {
  const notice = `json_build_object('type', '${type}', 'table', id)`;
  return `pg_notify('${channelOf('')}' || id, json_build_object('from', ${origin}::text, 'notice', ${notice})::text)::text`;
}

/** The channels, and the payload for each. Those are numbered, because a transaction delivers equal ones only once. */
export function notificationsOf(from: string, notices: Notice[]): [string[], string[]] {
  return [
    notices.map((notice) => ('table' in notice ? channelOf(notice.table) : EVERYONE)),
    notices.map((notice, part) => JSON.stringify({ from, part, notice })),
  ];
}

export function readEnvelope(payload = '') {
  try {
    return envelope.parse(JSON.parse(payload));
  } catch {
    return null;
  }
}
