import { MAX_PAGE_SIZE } from '@wine-dark-sea/protocol/socket';

const LEAST_PAGE = 5;
const PAGE_MS = 2000;

/** A page holds up the socket's pings, so each is sized to take about two seconds at the speed of the last. */
export function nextPageSize(size: number, tookMs: number): number {
  return Math.max(LEAST_PAGE, Math.min(MAX_PAGE_SIZE, 4 * size, Math.floor((size * PAGE_MS) / tookMs)));
}
