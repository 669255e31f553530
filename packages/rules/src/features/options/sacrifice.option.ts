import * as z from 'zod/mini';
import { need, type Option, rule, type Table } from '../../engine';
import { id, msg, refuse, refuseIf } from '../../lib';
import { type Conflict, type Fate, fate, MAX_POOL, type Side } from '../../model';
import { ableMariners, atStage, checkActsFor, liveConflict, ODYSSEUS, THE_FATES } from '../../state';
import { STAKE_OF, uncappedPool } from '../conflict/sides.queries';
import { changePools } from '../conflict/stage.effects';

/** The mariner's whole score, if they can be given up against these stakes. */
function offering(table: Table, conflict: Conflict, character: string, fate: Fate): Side['offering'] {
  const mariner = ableMariners(table).find(({ id }) => id === character && id !== conflict.active.character);
  if (!mariner || !conflict.stakes[STAKE_OF[fate]]) return null;
  return { character, name: mariner.name, fate, points: mariner.scores[fate] };
}

/** One mariner for a roll. Null thinks better of it. */
export const giveUpMariner = rule(
  'option.sacrifice',
  { conflict: id, victim: z.nullable(z.strictObject({ mariner: id, fate })) },
  {
    check: (ctx, { conflict: id, victim }) =>
      atStage(ctx, id, ['gathering'], (conflict) => {
        const side = conflict.resisting;
        const refusal =
          refuseIf(
            side.character !== ODYSSEUS,
            msg('only-odysseus-give', 'Only Odysseus can give up a mariner, and only when he resists.'),
          ) ??
          refuseIf(side.seat === THE_FATES, msg('fates-never-spend', 'The Fates never spend fate.')) ??
          checkActsFor(ctx, side.seat);
        if (refusal || !victim)
          return refusal ?? refuseIf(!side.offering, msg('no-mariner-being', 'No mariner is being given up.'));
        if (!conflict.stakes[STAKE_OF[victim.fate]]) {
          return refuse(
            victim.fate === 'mortality'
              ? msg('mariner-dies-only', 'A mariner dies only against harm.')
              : msg('mariner-left-behind', 'A mariner is left behind only against being held.'),
          );
        }
        const given = offering(ctx.table, conflict, victim.mariner, victim.fate);
        return (
          refuseIf(!given, msg('mariner-cannot-given', 'That mariner cannot be given up.')) ??
          refuseIf(
            uncappedPool({ ...side, offering: given }, 'resisting') > MAX_POOL,
            msg('pool-holds-most', 'A pool holds at most {most} dice.', { most: MAX_POOL }),
          )
        );
      }),
    decide(tx, { conflict: id, victim }) {
      const conflict = need(tx.table, 'conflict', id);
      const given = victim && offering(tx.table, conflict, victim.mariner, victim.fate);
      changePools(tx, { ...conflict, resisting: { ...conflict.resisting, offering: given } });
    },
  },
);

export const sacrifice: Option = {
  name: msg('sacrifice', 'Sacrifice'),
  line: msg(
    'when-he-resists',
    'When he resists, Odysseus can give up a mariner, and spend all of their Mortality or Wanderlust as his own.',
  ),
  rules: [giveUpMariner],
  follow(tx) {
    const live = liveConflict(tx.table);
    const given = live?.stage === 'gathering' && live.resisting.offering;
    if (!given) return;
    const now = offering(tx.table, live, given.character, given.fate);
    if (now?.points !== given.points) changePools(tx, { ...live, resisting: { ...live.resisting, offering: now } });
  },
};
