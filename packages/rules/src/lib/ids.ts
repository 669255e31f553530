/**
 * An id that sorts by its time. The store's indexes of such ids grow at one end, so a commit of many tables' rows writes
 * one page of them, and not one for each. Nothing else depends on the order.
 */
export function timedId(at: number, random: string): string {
  return at.toString(36) + random;
}
