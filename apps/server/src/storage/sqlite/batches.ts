/**
 * Gathers what one turn of the event loop brings, and hands it over together, in order. If the last such turn brought
 * only one item then the server is quiet, and the next is not kept waiting for company.
 */
export function batches<T>(handle: (items: T[]) => void) {
  let waiting: T[] = [];
  let thisTurn = 0;
  let quiet = false;

  function flush(): void {
    const items = waiting;
    waiting = [];
    quiet = thisTurn === 1;
    thisTurn = 0;
    if (items.length) handle(items);
  }

  function add(item: T): void {
    if (++thisTurn === 1) setImmediate(flush);
    if (thisTurn === 1 && quiet) handle([item]);
    else waiting.push(item);
  }

  return { add, flush };
}
