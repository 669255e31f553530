import { all, need, nextOrder, rule } from '../../engine';
import { id, msg, quoting, refuseIf } from '../../lib';
import { boundaryText } from '../../model';

const MAX_BOUNDARIES = 100;

/** A second call renews the pause, so that a lift that was already on its way does not undo it. */
export const callPause = rule(
  'safety.pause',
  {},
  {
    whilePaused: true,
    whenFull: true,
    check: () => null,
    decide: (tx) => tx.put({ kind: 'pause', id: 'pause', pause: tx.env.newId() }),
  },
);

export const liftPause = rule(
  'safety.lift',
  { pause: id },
  {
    whilePaused: true,
    whenFull: true,
    check: ({ table }, args) =>
      refuseIf(table.pause.size === 0, msg('play-not-paused', 'Play is not paused.')) ??
      refuseIf(
        need(table, 'pause').pause !== args.pause,
        msg('someone-just-called', 'Someone has just called a pause again.'),
      ),
    decide: (tx) => tx.clear('pause'),
  },
);

export const addBoundary = rule('safety.add', boundaryText, {
  whilePaused: true,
  whenFull: true,
  check: ({ table }) =>
    refuseIf(
      table.boundary.size >= MAX_BOUNDARIES,
      msg('table-holds-lines', 'A table holds {most} lines and veils at most.', { most: MAX_BOUNDARIES }),
    ),
  decide(tx, { type, words }) {
    const id = tx.env.newId();
    tx.put({ kind: 'boundary', id, order: nextOrder(all(tx.table, 'boundary')), type, words });
    tx.log({
      kind: 'aside',
      ...quoting(type === 'line' ? msg('line-added', 'A line is added') : msg('veil-added', 'A veil is added'), words),
      quotes: id,
    });
  },
});

/** Nobody knows whose it was, so anyone may remove it, and everyone is told. Its words are erased. */
export const removeBoundary = rule(
  'safety.remove',
  { boundary: id },
  {
    whilePaused: true,
    whenFull: true,
    check: ({ table }, args) =>
      refuseIf(!table.boundary.has(args.boundary), msg('no-longer-list', 'That is no longer on the list.')),
    decide(tx, args) {
      const boundary = need(tx.table, 'boundary', args.boundary);
      tx.remove(boundary);
      tx.log({
        kind: 'aside',
        ...(boundary.type === 'line'
          ? msg('line-removed', 'A line is removed.')
          : msg('veil-removed', 'A veil is removed.')),
      });
    },
  },
);
