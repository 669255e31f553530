import type { IncomingMessage, Server } from 'node:http';
import type { Context } from '../../config/context';

/** The path that the game is served under, ending in a slash. */
export function prefixOf(publicUrl: string | null): string {
  return publicUrl ? new URL(publicUrl).pathname : '/';
}

/** Some proxies strip the sub-path and some pass it on. Call this last, so that it runs before every other listener. */
export function stripPrefix(http: Server, publicUrl: string | null): void {
  const prefix = prefixOf(publicUrl).slice(0, -1);
  if (!prefix) return;
  function strip(request: IncomingMessage): void {
    const rest = request.url?.startsWith(prefix) ? request.url.slice(prefix.length) : null;
    if (rest !== null && /^($|[/?])/.test(rest)) request.url = rest.startsWith('/') ? rest : `/${rest}`;
  }
  http.prependListener('request', strip).prependListener('upgrade', strip);
}

/** Whether a page that opens a socket is one of ours. Programs send no origin, and have only the keys that they were given. */
export function isOwnOrigin(
  { headers }: IncomingMessage,
  { publicUrl, trustProxy }: Pick<Context, 'publicUrl' | 'trustProxy'>,
): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, origin } = new URL(headers.origin);
  const forwarded =
    trustProxy > 0
      ? String(headers['x-forwarded-host'] ?? '')
          .split(',')[0]
          ?.trim()
      : undefined;
  const named = [headers.host, forwarded].some((name) => name?.toLowerCase() === host);
  return named || (publicUrl !== null && origin === new URL(publicUrl).origin);
}
