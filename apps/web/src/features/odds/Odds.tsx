import { type Chances, type Conflict, need, oddsOf, type Pools, ROLES } from '@wine-dark-sea/rules/core';
import { poolsIn, withOneMoreDie, withOneMorePoint } from '@wine-dark-sea/rules/features';
import { useMemo, useState } from 'react';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { lookUp } from '../../widgets/reference/Reference';
import { figuresOf } from './figures';
import css from './odds.module.css';
import { Prospects } from './Prospects';
import { useSolution } from './solutions';

/** The last odds stay up while the next are worked out, so that the bar slides and does not blink. */
function useOdds(pools: Pools | null): { chances: Chances | undefined; stale: boolean } {
  const solution = useSolution(pools);
  const [shown, setShown] = useState(solution);
  if (solution && solution !== shown) setShown(solution);
  return { chances: useMemo(() => shown && oddsOf(shown), [shown]), stale: pools !== null && !solution };
}

/** The one figure that stands between the pools. */
export function Chance({ conflict }: { conflict: Conflict }) {
  const { chances, stale } = useOdds(poolsIn(conflict));
  const resists = useRuleContext().actor === conflict.resisting.seat;
  return (
    <p aria-busy={stale}>
      <strong>{figuresOf(chances)('success')}</strong>{' '}
      {resists ? t('risk of losing') : conflict.combat ? t('to strike') : t('to succeed')}
    </p>
  );
}

export default function Odds({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const viewer = ROLES.find((role) => conflict[role].seat === ctx.actor) ?? null;
  const pools = poolsIn(conflict);
  const spent = withOneMorePoint(ctx, conflict);
  // Where no fate can be spent, the choice that is left is whether to argue for another die.
  const next = spent ?? withOneMoreDie(pools, viewer ?? 'active');
  const [now, then] = [useOdds(pools), useOdds(next)];
  const { name } = need(ctx.table, 'character', conflict.resisting.character);
  const spending = viewer === 'resisting' ? t('If you spend one more point') : t('If {name} spends a point', { name });
  const change = spent
    ? { label: spending, short: t('+1 point') }
    : { label: t('With one more die'), short: t('+1 die') };
  return (
    <section className={css.odds} aria-label={t('Odds')} aria-busy={now.stale || then.stale}>
      <Prospects
        conflict={conflict}
        viewer={viewer}
        chances={now.chances}
        other={next && { ...change, chances: then.chances }}
      >
        <Button
          look="chip"
          aria-label={t('How the odds are worked out')}
          title={t('Best play by both sides, with the same worths in every conflict and fight')}
          onClick={() => lookUp('Odds and counsel')}
        >
          ?
        </Button>
      </Prospects>
    </section>
  );
}
