import * as z from 'zod/mini';
import { need, rule } from '../../engine';
import { id, msg, refuse, refuseIf } from '../../lib';
import { kindsOf } from '../../model';
import { bumpPledgeVersion, castIsland, gmOf, gmOnly, inPort, liveConflict, nameOfSeat } from '../../state';
import { changeTerms } from '../conflict/stage.effects';
import { insideRoll } from './acts.effects';
import { commandLabel } from './labels';
import { floorOf, isFloor, reachOf, undone } from './reach.queries';
import { restore } from './restore.effects';

export const takeBack = rule(
  'undo.take-back',
  { act: id },
  {
    whilePaused: true,
    whenFull: true,
    check({ table, actor }, args) {
      const act = table.act.get('act');
      if (act?.act !== args.act)
        return refuse(msg('no-longer-taken', 'That can no longer be taken back: play has moved on.'));
      return refuseIf(
        act.seat !== actor,
        msg('only-take-back', 'Only {player} can take that back.', { player: nameOfSeat(table, act.seat) }),
      );
    },
    history: {
      query: (_, { act }) => ({ until: ({ before }) => before.act.get('act')?.act !== act }),
      check: () => null,
    },
    decide(tx) {
      const { table, actor } = tx;
      restore(
        tx,
        tx.history.steps,
        msg('takes-back', '{player} takes back {commandLabel}.', {
          player: nameOfSeat(table, actor),
          commandLabel: commandLabel(need(table, 'act').type),
        }),
      );
    },
  },
);

const STARTS = {
  opening: msg('where-table-took', 'where this table took it up'),
  landfall: msg('landfall', 'the landfall'),
  sailing: msg('sailing', 'the sailing'),
};

/** Goes back to just before an entry, or with none as far as it can. If that is inside a roll, it goes on to before the roll. */
export const rewind = rule(
  'undo.rewind',
  { before: z.nullable(id) },
  {
    whilePaused: true,
    whenFull: true,
    check: (ctx) =>
      gmOnly(ctx, msg('only-gm-rewind', 'Only the GM can rewind the story.')) ??
      refuseIf(inPort(ctx.table), msg('ship-not-sailed', 'The ship has not sailed yet.')),
    history: {
      query({ table }, args) {
        let passed = false;
        return {
          until(step) {
            passed ||= step.entries.some(({ id }) => id === args.before);
            return isFloor(step, table) || (passed && !insideRoll(step.before));
          },
        };
      },
      check({ table }, args, history) {
        const { before, start } = reachOf(history.steps, table);
        if (args.before === null)
          return refuseIf(start === null, msg('nothing-happened-since', 'Nothing has happened since then.'));
        return refuseIf(
          !before.includes(args.before),
          msg(
            'rewind-reaches-only',
            'A rewind reaches only what has been told since the last landfall, or since this table was opened from a file.',
          ),
        );
      },
    },
    decide(tx, args) {
      const { table, actor } = tx;
      const steps = undone(tx.history.steps, table);
      const start = STARTS[floorOf(tx.history.steps, table)];
      // The role stays where it is, though the entry that gave it may be struck.
      const stays = steps.some(({ before }) => gmOf(before) !== actor);
      restore(
        tx,
        steps,
        args.before
          ? stays
            ? msg('rewinds-story-still', '{player} rewinds the story, and is still the GM.', {
                player: nameOfSeat(table, actor),
              })
            : msg('rewinds-story', '{player} rewinds the story.', { player: nameOfSeat(table, actor) })
          : stays
            ? msg('rewinds-story-still-gm', '{player} rewinds the story to {start}, and is still the GM.', {
                player: nameOfSeat(table, actor),
                start,
              })
            : msg('rewinds-the-story-to', '{player} rewinds the story to {start}.', {
                player: nameOfSeat(table, actor),
                start,
              }),
      );
      // A roll that was being placed has gone with the rest, unseen.
      tx.clear(...kindsOf('hidden'));
      if (need(tx.table, 'voyage').phase === 'sea') castIsland(tx);
      // Whoever was ready then must look again.
      const live = liveConflict(tx.table);
      if (live?.stage === 'gathering') {
        const side = (role: 'active' | 'resisting') => ({ ...live[role], ready: false });
        changeTerms(tx, { ...live, active: side('active'), resisting: side('resisting'), gmReady: false }, null);
      }
      bumpPledgeVersion(tx);
    },
  },
);
