import type { Handshake } from '@wine-dark-sea/protocol/socket';
import { isUnsigned } from '@wine-dark-sea/rules/safety/pause';
import { callPause } from '@wine-dark-sea/rules/safety/safety';
import { browserShelf } from '../arrival/shelf';
import { useTableStore } from '../table/store';

type Discretion = Pick<Handshake, 'pause' | 'quiet'>;

const keyFor = (table: string) => `unsigned:${table}`;

// On the shelf, since after a reload the outbox is read only once the server has said whose seat this is.
useTableStore.subscribe(({ id, link, outbox }, was) => {
  if (link === 'joining' || (outbox === was.outbox && was.link !== 'joining')) return;
  const unsigned = outbox.map(({ message }) => message).filter(({ type }) => isUnsigned(type));
  const pause = unsigned.find(({ type }) => type === callPause.type)?.id;
  if (unsigned.length) browserShelf.write(keyFor(id), { quiet: true, pause });
  else browserShelf.remove(keyFor(id));
});

/** What to tell the server on connecting, so that a pause or a line that has been waiting does not arrive with its sender. */
export function discretionAt(table: string): Discretion {
  return browserShelf.read<Discretion>(keyFor(table)) ?? {};
}
