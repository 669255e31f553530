import * as z from 'zod/mini';
import { rule } from '../../engine/rule';
import { need } from '../../engine/table';
import { id } from '../../lib/fields';
import { refuse, refuseIf } from '../../lib/refusal';
import { kindsOf } from '../../model/records/visibility';
import { deal } from '../../state/casting.effects';
import { liveConflict } from '../../state/conflicts.queries';
import { inPort } from '../../state/phases.queries';
import { renewPledges } from '../../state/pledges.effects';
import { gmOf, gmOnly, nameOfSeat } from '../../state/seats.queries';
import { changePools } from '../conflict/stage.effects';
import { insideRoll } from './acts.effects';
import { deedOf } from './labels';
import { floorOf, isFloor, reachOf, undone } from './reach.queries';
import { restore } from './restore.effects';

export const takeBack = rule(
  'undo.take-back',
  { act: id },
  {
    check({ table, actor }, args) {
      const act = table.act.get('act');
      if (act?.act !== args.act) return refuse('That can no longer be taken back: play has moved on.');
      return refuseIf(act.seat !== actor, `Only ${nameOfSeat(table, act.seat)} can take that back.`);
    },
    past: { want: (_, { act }) => ({ until: ({ before }) => before.act.get('act')?.act !== act }), check: () => null },
    decide(draft) {
      const { table, actor } = draft;
      restore(draft, draft.past.moments, `${nameOfSeat(table, actor)} takes back ${deedOf(need(table, 'act').type)}.`);
    },
  },
);

const STARTS = { opening: 'where this table took it up', landfall: 'the landfall', sailing: 'the sailing' };

/** Goes back to just before an entry, or with none as far as it can. If that is inside a roll, it goes on to before the roll. */
export const rewind = rule(
  'undo.rewind',
  { before: z.nullable(id) },
  {
    check: (scene) =>
      gmOnly(scene, 'rewind the story') ?? refuseIf(inPort(scene.table), 'The ship has not sailed yet.'),
    past: {
      want({ table }, args) {
        let passed = false;
        return {
          until(moment) {
            passed ||= moment.entries.some(({ id }) => id === args.before);
            return isFloor(moment, table) || (passed && !insideRoll(moment.before));
          },
        };
      },
      check({ table }, args, past) {
        const { before, start } = reachOf(past.moments, table);
        if (args.before === null) return refuseIf(start === null, 'Nothing has happened since then.');
        return refuseIf(
          !before.includes(args.before),
          'A rewind reaches only what has been told since the last landfall, or since this table was opened from a file.',
        );
      },
    },
    decide(draft, args) {
      const { table, actor } = draft;
      const moments = undone(draft.past.moments, table);
      const start = STARTS[floorOf(draft.past.moments, table)];
      // The role stays where it is, though the entry that gave it may be struck.
      const role = moments.some(({ before }) => gmOf(before) !== actor) ? ', and is still the GM' : '';
      restore(
        draft,
        moments,
        `${nameOfSeat(table, actor)} rewinds the story${args.before ? '' : ` to ${start}`}${role}.`,
      );
      // A roll that was being placed has gone with the rest, unseen.
      draft.clear(...kindsOf('hidden'));
      if (need(draft.table, 'voyage').phase === 'sea') deal(draft);
      // Whoever was ready then must look again.
      const live = liveConflict(draft.table);
      if (live?.stage === 'gathering') {
        const side = (role: 'active' | 'resisting') => ({ ...live[role], ready: false });
        changePools(draft, { ...live, active: side('active'), resisting: side('resisting'), gmReady: false });
      }
      renewPledges(draft);
    },
  },
);
