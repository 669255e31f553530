import type { Handshake } from '@wine-dark-sea/protocol/socket';
import { isUnsigned } from '@wine-dark-sea/rules/core';
import { callPause } from '@wine-dark-sea/rules/features';
import { leftAt } from './outbox';
import { useTableStore } from './store';

/** What to tell the server on connecting, so that a pause or a line that has been waiting does not arrive with its sender. */
export function quietReturnAt(table: string): Pick<Handshake, 'pause' | 'quiet'> {
  // From storage too, since after a reload the outbox is filled only once the server has said whose seat this is.
  const waiting = [...useTableStore.getState().outbox, ...leftAt(table)];
  const unsigned = waiting.map(({ message }) => message).filter(({ type }) => isUnsigned(type));
  return unsigned.length ? { quiet: true, pause: unsigned.find(({ type }) => type === callPause.type)?.id } : {};
}
